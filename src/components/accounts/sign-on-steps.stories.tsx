import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { SignOnSteps } from './sign-on-steps';

const meta = {
  title: 'Accounts/SignOnSteps',
  component: SignOnSteps,
  args: {
    address: 'https://moodle.faculty.example/admin/tool/mobile/launch.php',
    remember: false,
    onRememberChange: fn(),
    onSubmit: fn(),
    onCancel: fn(),
  },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof SignOnSteps>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OnAPhone: Story = {};

export const WithAWayBack: Story = { args: { onAllowReturn: fn() } };

export const InArabic: Story = { globals: { language: 'ar' } };
