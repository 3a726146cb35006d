import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AGENDA_DAYS, byDay } from '../../domain/agenda';
import { sampleAgenda } from '../../stories/home';
import { DayGrid } from './day-grid';

const meta = {
  title: 'Home/DayGrid',
  component: DayGrid,
  args: {
    label: 'Go to a day',
    days: byDay(sampleAgenda(), Date.now(), AGENDA_DAYS),
    now: Date.now(),
    onPick: fn(),
  },
} satisfies Meta<typeof DayGrid>;
export default meta;

export const FourWeeks: StoryObj<typeof meta> = {};
