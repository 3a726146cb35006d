import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { emptyDraft } from '../../domain/profile-draft';
import en from '#messages/en/index';
import { onDesktop } from '../../stories/frames';
import { useLiveArg } from '../../stories/use-live-arg';
import { NameFields } from './name-fields';

const meta = {
  title: 'Accounts/NameFields',
  component: NameFields,
  args: { language: 'en', parts: emptyDraft().en, onChange: fn() },
  render: function Live(args) {
    const [parts, setParts] = useLiveArg(args.parts, args.onChange);
    return <NameFields {...args} parts={parts} onChange={setParts} />;
  },
} satisfies Meta<typeof NameFields>;
export default meta;

type Story = StoryObj<typeof meta>;

export const English: Story = {};

export const Arabic: Story = { args: { language: 'ar' } };

export const ArabicFilled: Story = {
  args: { language: 'ar', parts: ['سلمى', 'أحمد', 'محمود', 'حسن'] },
};

export const PartMissing: Story = {
  args: { parts: ['Salma', 'Ahmed', '', 'Hassan'], error: en.setup.faults.partialName },
};

export const Desktop: Story = onDesktop;
