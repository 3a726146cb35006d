import type { Meta, StoryObj } from '@storybook/react-vite';
import { Grade } from './grade';

const meta = {
  title: 'Course/Grade',
  component: Grade,
  args: { grade: { text: '17.00', outOf: 20 } },
} satisfies Meta<typeof Grade>;
export default meta;

export const OutOf: StoryObj<typeof meta> = {};
