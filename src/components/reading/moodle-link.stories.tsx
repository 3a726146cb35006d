import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { MoodleLink } from './moodle-link';

const meta = {
  title: 'Reading/MoodleLink',
  component: MoodleLink,
  args: { to: 'https://moodle.example', label: 'Reply on Moodle' },
  decorators: [inColumn('18rem')],
} satisfies Meta<typeof MoodleLink>;
export default meta;

export const Reply: StoryObj<typeof meta> = {};
