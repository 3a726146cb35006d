import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { forecast } from '../../stories/study-plans';
import { inColumn } from '../../stories/frames';
import { PlanPace } from './plan-pace';

const meta = {
  title: 'Study/PlanPace',
  component: PlanPace,
  args: { forecast, dailyLimit: 50, onRaise: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof PlanPace>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
