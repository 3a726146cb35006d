import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { plan } from '../../stories/study-plans';
import { ExamFields } from './exam-fields';

const meta = {
  title: 'Study/ExamFields',
  component: ExamFields,
  args: {
    fields: { ...plan, limit: '50' },
    exams: [],
    now: Date.now(),
    isChecked: false,
    onChange: fn(),
  },
} satisfies Meta<typeof ExamFields>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Missing: Story = {
  args: { fields: { name: '', date: '', limit: '50', coverage: {} }, isChecked: true },
};
