import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProgressBar } from './progress-bar';

const meta = {
  title: 'Common/ProgressBar',
  component: ProgressBar,
  args: { label: 'Downloading the lecture notes', value: 0.4 },
  argTypes: { value: { control: { type: 'range', min: 0, max: 1, step: 0.01 } } },
} satisfies Meta<typeof ProgressBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {};

export const Empty: Story = { args: { value: 0 } };

export const Complete: Story = { args: { value: 1 } };

export const Unknown: Story = { args: { value: null } };
