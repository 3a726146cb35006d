import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic } from '../../stories/frames';
import { outline } from '../../stories/study-plans';
import { ScopePicker } from './scope-picker';

const meta = {
  title: 'Study/ScopePicker',
  component: ScopePicker,
  args: { outline, coverage: { sections: ['limbs'] }, onChange: fn() },
} satisfies Meta<typeof ScopePicker>;
export default meta;

type Story = StoryObj<typeof meta>;

export const PartOfACourse: Story = {};

export const NothingTicked: Story = { args: { coverage: {} } };

export const ArabicInterface: Story = inArabic;
