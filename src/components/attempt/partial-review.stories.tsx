import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { PartialReviewNote } from './partial-review';

const meta = {
  title: 'Attempt/PartialReviewNote',
  component: PartialReviewNote,
  args: { missing: 49, link: 'https://moodle.example/review' },
  decorators: [inColumn('40rem')],
} satisfies Meta<typeof PartialReviewNote>;
export default meta;

type Story = StoryObj<typeof meta>;

export const MostMissing: Story = {};
