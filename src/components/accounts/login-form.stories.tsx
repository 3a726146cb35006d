import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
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

export const SigningIn: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const signIn = canvas.getByRole('button', { name: 'Sign In' });
    await userEvent.type(canvas.getByLabelText('Username'), 'salma ');
    await expect(signIn).toBeDisabled();
    await userEvent.type(canvas.getByLabelText('Password'), 'systole');
    await userEvent.click(canvas.getByText('Remember me'));
    await waitFor(() => expect(canvas.getByRole('checkbox')).toBeChecked());
    await userEvent.click(signIn);
    await expect(args.onSubmit).toHaveBeenCalledWith(
      { username: 'salma', password: 'systole' },
      true,
    );
  },
};

export const SavedSignInExpired: Story = {
  args: { returningUsername: 'salma' },
  parameters: framed(320),
  play: async ({ canvas }) => {
    await expect(canvas.getByLabelText('Password')).toHaveFocus();
  },
};
