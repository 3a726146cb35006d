import type { Meta, StoryObj } from '@storybook/react-vite';
import { startOfDay } from '../../domain/days';
import { dueIn, sampleAgenda } from '../../stories/home';
import { longName } from '../../stories/texts';
import { AgendaList } from './agenda-list';

const meta = {
  title: 'Home/AgendaList',
  component: AgendaList,
  args: { items: sampleAgenda(), now: Date.now() },
} satisfies Meta<typeof AgendaList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryKind: Story = {};

export const UnderADay: Story = {
  args: {
    day: startOfDay(Date.now(), -1),
    items: [dueIn(-1, longName, { kind: 'closes', status: 'missed', courseName: longName })],
  },
};
