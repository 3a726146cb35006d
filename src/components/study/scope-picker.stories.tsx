import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inArabic, inColumn } from '../../stories/frames';
import { outline } from '../../stories/study-plans';
import { ScopePicker } from './scope-picker';

const meta = {
  title: 'Study/ScopePicker',
  component: ScopePicker,
  args: { outline, coverage: { sections: ['limbs'] }, onChange: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof ScopePicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const PartOfACourse: Story = {};

export const NothingTicked: Story = { args: { coverage: {} } };

export const ArabicInterface: Story = inArabic;
