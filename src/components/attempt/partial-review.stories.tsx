import type { Meta, StoryObj } from '@storybook/react-vite';
import { PartialReviewNote } from './partial-review';

const meta = {
  title: 'Attempt/PartialReviewNote',
  component: PartialReviewNote,
  args: { missing: 49, link: 'https://moodle.example/review' },
} satisfies Meta<typeof PartialReviewNote>;
export default meta;

export const MostMissing: StoryObj<typeof meta> = {};
