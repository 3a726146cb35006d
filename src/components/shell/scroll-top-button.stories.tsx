import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ScrollTopButton } from './scroll-top-button';

const meta = {
  title: 'Shell/ScrollTopButton',
  component: ScrollTopButton,
  args: { atEnd: false, onClick: fn() },
} satisfies Meta<typeof ScrollTopButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const MidPage: Story = {};

export const AtThePageEnd: Story = { args: { atEnd: true } };
