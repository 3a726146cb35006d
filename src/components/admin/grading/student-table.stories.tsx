import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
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
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof StudentTable>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
