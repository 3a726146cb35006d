import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { SignOnOffer } from './sign-on-offer';

const meta = {
  title: 'Accounts/SignOnOffer',
  component: SignOnOffer,
  args: { onStart: fn() },
  decorators: [inColumn('22rem')],
} satisfies Meta<typeof SignOnOffer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnderThePasswordForm: Story = {};

export const AfterWrongPassword: Story = { args: { afterWrongPassword: true } };

export const OnlyWayIn: Story = { args: { isOnlyWay: true } };
