import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { useLiveArg } from '../../stories/use-live-arg';
import { ReminderForm } from './reminder-form';

const times = { studyAt: '18:00', quiet: true, quietFrom: '23:00', quietUntil: '07:00' };
const allOn = { ...times, deadlines: true, announcements: true, study: true };

const meta = {
  title: 'Profile/ReminderForm',
  component: ReminderForm,
  args: { choices: allOn, onChange: fn() },
  render: function Live(args) {
    const [choices, onChange] = useLiveArg(args.choices, args.onChange);
    return <ReminderForm {...args} choices={choices} onChange={onChange} />;
  },
} satisfies Meta<typeof ReminderForm>;
export default meta;
type Story = StoryObj<typeof meta>;

export const On: Story = {};
export const Off: Story = {
  args: { choices: { ...times, deadlines: false, announcements: false, study: false } },
};
export const Blocked: Story = { args: { isBlocked: true } };
export const Arabic: Story = { globals: { language: 'ar' } };
