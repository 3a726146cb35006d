import { Skeleton } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadingRegion } from './loading-region';

const meta = {
  title: 'Common/LoadingRegion',
  component: LoadingRegion,
  args: { count: 1, children: <Skeleton height="12" /> },
} satisfies Meta<typeof LoadingRegion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const One: Story = {};

export const Repeated: Story = { args: { count: 3 } };
