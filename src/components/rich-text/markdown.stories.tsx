import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inColumn } from '../../stories/frames';
import { arabicMarkdown, explanationMarkdown } from '../../stories/texts';
import Markdown from './markdown';

const meta = {
  title: 'Rich text/Markdown',
  component: Markdown,
  args: { text: explanationMarkdown },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof Markdown>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Explanation: Story = {};

export const Arabic: Story = { args: { text: arabicMarkdown } };

/** HTML shows as text, and a picture as its description. */
export const Untrusted: Story = {
  args: { text: 'Some <b>HTML</b> and ![a diagram](diagram.png).' },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Some <b>HTML</b> and a diagram.')).toBeVisible();
  },
};
