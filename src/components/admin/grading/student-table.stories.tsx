import type { Meta, StoryObj } from '@storybook/react-vite';
import { results } from '../../../stories/grading';
import { StudentTable } from './student-table';

const meta = {
  title: 'Administration/Grading/StudentTable',
  component: StudentTable,
  args: {
    label: 'Students',
    rows: results.students.slice(0, 3),
    columns: [{ heading: 'Highest', cell: () => 7 }],
  },
} satisfies Meta<typeof StudentTable>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
