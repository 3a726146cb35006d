import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { JoinForm } from './join-form';

const meta = {
  title: 'Accounts/JoinForm',
  component: JoinForm,
  args: { courses: ['Anatomy', 'Physiology'], onSubmit: fn() },
  decorators: [inColumn('24rem')],
} satisfies Meta<typeof JoinForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const SignedIn: Story = { args: { ownUsername: '2024017' } };
