import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadAdminWords } from '../../../messages/admin/frame';
import { loadPeopleWords } from '../../../messages/admin/people';
import { classListAt } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { ListedStudents } from './listed-students';

const meta = {
  title: 'Administration/People/ListedStudents',
  component: ListedStudents,
  args: { students: classListAt('done').students, last: 'password' },
  decorators: [inColumn('reading')],
  loaders: [loadAdminWords, loadPeopleWords],
} satisfies Meta<typeof ListedStudents>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
