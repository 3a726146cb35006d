import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { arabicMarkdown, explanationMarkdown } from '../../stories/texts';
import { ExplanationPanel } from './explanation-panel';

const meta = {
  title: 'Question/ExplanationPanel',
  component: ExplanationPanel,
  args: { content: explanationMarkdown, streaming: false },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ExplanationPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Complete: Story = {
  play: async ({ canvas }) => {
    await canvas.findByRole('heading', { name: 'Why the sinoatrial node' });
  },
};

export const Thinking: Story = { args: { content: '', streaming: true } };

export const Streaming: Story = {
  args: { content: explanationMarkdown.slice(0, 110), streaming: true },
};

export const Arabic: Story = { args: { content: arabicMarkdown } };
