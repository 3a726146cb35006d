import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ReportNote } from './report-note';

const meta = {
  title: 'Question/ReportNote',
  component: ReportNote,
  args: { hasReason: false, onExplain: fn() },
} satisfies Meta<typeof ReportNote>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
