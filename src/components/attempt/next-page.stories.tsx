import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { NextPage } from './next-page';

const meta = {
  title: 'Attempt/NextPage',
  component: NextPage,
  args: { onClick: fn() },
  decorators: [inColumn('40rem')],
} satisfies Meta<typeof NextPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
