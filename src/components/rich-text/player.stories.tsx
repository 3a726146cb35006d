import type { Meta, StoryObj } from '@storybook/react-vite';
import { courseTextWords } from '../../messages/course-text';
import { inColumn } from '../../stories/frames';
import { Player } from './player';

const meta = {
  title: 'Rich text/Player',
  component: Player,
  args: { kind: 'audio', file: 'loaded' },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof Player>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Audio: Story = {};

export const Video: Story = { args: { kind: 'video' } };

export const Loading: Story = { args: { file: 'loading' } };

export const Failed: Story = {
  args: { file: 'failed' },
  play: async ({ canvas }) => {
    await canvas.findByText(courseTextWords().playFailed);
  },
};
