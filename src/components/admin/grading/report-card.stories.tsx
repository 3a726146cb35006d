import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { report } from '../../../stories/grading';
import { ReportCard } from './report-card';

const meta = {
  title: 'Administration/Grading/ReportCard',
  component: ReportCard,
  args: { report, onClose: fn() },
} satisfies Meta<typeof ReportCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const OnMoodle: Story = {
  args: { report: { ...report, question: undefined, reasons: [] } },
};

export const Closed: Story = { args: { report: { ...report, outcome: 'corrected' } } };
