import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadGradingWords } from '../../../messages/admin/grading';
import { inColumn } from '../../../stories/frames';
import { preview } from '../../../stories/grading';
import { KeyChanges, GradeChanges } from './regrade-changes';

const meta = {
  title: 'Administration/Grading/KeyChanges',
  component: KeyChanges,
  subcomponents: { GradeChanges },
  args: { keys: preview.keys },
  decorators: [inColumn('reading')],
  loaders: [loadGradingWords],
} satisfies Meta<typeof KeyChanges>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Grades: Story = { render: () => <GradeChanges grades={preview.grades} /> };
