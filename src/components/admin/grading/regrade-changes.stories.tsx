import type { Meta, StoryObj } from '@storybook/react-vite';
import { preview } from '../../../stories/grading';
import { KeyChanges, GradeChanges } from './regrade-changes';

const meta = {
  title: 'Administration/Grading/KeyChanges',
  component: KeyChanges,
  subcomponents: { GradeChanges },
  args: { keys: preview.keys },
} satisfies Meta<typeof KeyChanges>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Grades: Story = { render: () => <GradeChanges grades={preview.grades} /> };
