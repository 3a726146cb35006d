import type { Meta, StoryObj } from '@storybook/react-vite';
import { Link2 } from 'lucide-react';
import { inColumn } from '../../../stories/frames';
import { TaskLink } from './task-link';

const meta = {
  title: 'Administration/People/TaskLink',
  component: TaskLink,
  args: {
    to: '/admin/people/links',
    icon: Link2,
    title: 'Join links',
    text: 'Let students make their own accounts.',
  },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof TaskLink>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
