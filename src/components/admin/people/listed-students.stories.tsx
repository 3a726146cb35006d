import type { Meta, StoryObj } from '@storybook/react-vite';
import { classListAt } from '../../../stories/administration';
import { ListedStudents } from './listed-students';

const meta = {
  title: 'Administration/People/ListedStudents',
  component: ListedStudents,
  args: { students: classListAt('done').students, last: 'password' },
} satisfies Meta<typeof ListedStudents>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
