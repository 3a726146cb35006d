import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleTotals } from '../../stories/reading';
import { CourseTotals, CourseTotalsSkeleton } from './course-totals';

const meta = {
  title: 'Grades/CourseTotals',
  component: CourseTotals,
  subcomponents: { CourseTotalsSkeleton },
  args: { totals: sampleTotals },
  parameters: { isWide: true },
} satisfies Meta<typeof CourseTotals>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loaded: Story = {};

export const Loading: Story = { render: () => <CourseTotalsSkeleton /> };
