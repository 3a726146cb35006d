import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { PasswordForm } from './password-form';

const meta = {
  title: 'Profile/PasswordForm',
  component: PasswordForm,
  args: { username: 'salma', onSubmit: fn() },
} satisfies Meta<typeof PasswordForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Change: Story = {};

export const Refused: Story = {
  args: { fault: 'differs', failure: 'That is not your current password.' },
};

export const Reset: Story = { args: { username: undefined } };
