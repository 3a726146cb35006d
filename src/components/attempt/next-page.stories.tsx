import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { NextPage } from './next-page';

const meta = {
  title: 'Attempt/NextPage',
  component: NextPage,
  args: { onClick: fn() },
} satisfies Meta<typeof NextPage>;
export default meta;

export const Ready: StoryObj<typeof meta> = {};
