import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadingRegion, Skeleton } from './loading-region';

const meta = {
  title: 'Common/LoadingRegion',
  component: LoadingRegion,
  subcomponents: { Skeleton },
  args: { count: 1, children: <Skeleton height="3rem" /> },
} satisfies Meta<typeof LoadingRegion>;
export default meta;

type Story = StoryObj<typeof meta>;

export const One: Story = {};

export const Repeated: Story = { args: { count: 3 } };
