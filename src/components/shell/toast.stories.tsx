import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import en from '#messages/en/index';
import { framed, inColumn } from '../../stories/frames';
import { longName } from '../../stories/texts';
import { Toast, ToastStack } from './toast';

const TYPES = ['base', 'success', 'warning', 'error'] as const;

const meta = {
  title: 'Shell/Toast',
  component: Toast,
  subcomponents: { ToastStack },
  args: {
    type: 'base',
    text: en.course.sending,
    remaining: 0.7,
    leaving: false,
    onPause: fn(),
    onResume: fn(),
    onDismiss: fn(),
  },
  argTypes: {
    type: { control: 'inline-radio', options: TYPES },
    remaining: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  },
  decorators: [inColumn('26rem')],
} satisfies Meta<typeof Toast>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Base: Story = {};

export const Success: Story = { args: { type: 'success', text: en.enrol.done('Physiology') } };

export const Warning: Story = { args: { type: 'warning', text: en.announcements.adminsOnly } };

export const Failure: Story = { args: { type: 'error', text: en.errors.saveAnswer } };

export const LongText: Story = { args: { type: 'success', text: en.attempt.submitted(longName) } };

export const Arabic: Story = { args: { type: 'error', text: 'انتهى وقت هذا الاختبار.' } };

export const Stacked: Story = {
  parameters: framed(280),
  render: (args) => (
    <ToastStack>
      {TYPES.map((type) => (
        <Toast key={type} {...args} type={type} />
      ))}
    </ToastStack>
  ),
};
