import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../stories/frames';
import { sampleBook } from '../../stories/reading';
import { BookContents, ChapterLinks } from './book-contents';

const meta = {
  title: 'Reading/BookContents',
  component: BookContents,
  subcomponents: { ChapterLinks },
  args: { book: sampleBook, index: 1 },
} satisfies Meta<typeof BookContents>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UnfoldedOnAPhone: Story = {
  ...onPhone,
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByText('2 of 3')),
};

export const LastChapter: Story = { render: (args) => <ChapterLinks {...args} index={2} /> };
