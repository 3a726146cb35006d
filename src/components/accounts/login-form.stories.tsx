import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { framed, inColumn } from '../../stories/frames';
import { LoginForm } from './login-form';

const meta = {
  title: 'Accounts/LoginForm',
  component: LoginForm,
  args: { onSubmit: fn() },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof LoginForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const SavedSignInExpired: Story = {
  args: { returningUsername: 'salma' },
  parameters: framed(320),
};
