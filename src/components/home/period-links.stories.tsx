import type { Meta, StoryObj } from '@storybook/react-vite';
import { paths } from '../../domain/paths';
import { PeriodLinks } from './period-links';

const meta = {
  title: 'Home/PeriodLinks',
  component: PeriodLinks,
  args: { earlier: paths.agenda, today: paths.agenda, later: paths.agenda },
} satisfies Meta<typeof PeriodLinks>;
export default meta;

export const AwayFromToday: StoryObj<typeof meta> = {};
