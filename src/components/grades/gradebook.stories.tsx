import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../stories/frames';
import { sampleGradebook } from '../../stories/reading';
import { GradeRows, TotalCard } from './gradebook';

const meta = {
  title: 'Grades/GradeRows',
  component: GradeRows,
  subcomponents: { TotalCard },
  args: { rows: sampleGradebook.rows },
} satisfies Meta<typeof GradeRows>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Phone: Story = onPhone;

export const TotalNotShown: Story = { render: () => <TotalCard course="1" total={null} /> };
