import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleCourse } from '../../stories/catalogue';
import { Panel } from './panel';

const meta = {
  title: 'Common/Panel',
  component: Panel,
  args: { density: 'roomy', children: sampleCourse.summary },
  argTypes: { density: { control: 'inline-radio', options: ['roomy', 'snug', 'tight'] } },
} satisfies Meta<typeof Panel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Roomy: Story = {};

export const Snug: Story = { args: { density: 'snug' } };

export const Tight: Story = { args: { density: 'tight' } };
