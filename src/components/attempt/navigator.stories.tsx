import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import { gradedSlots, openSlots } from '../../stories/attempts';
import { inColumn } from '../../stories/frames';
import { Navigator } from './navigator';
import { NavigatorActions } from './navigator-actions';

const meta = {
  title: 'Attempt/Navigator',
  component: Navigator,
  args: { slots: openSlots(7, 18), onPick: fn(), children: <NavigatorActions onSubmit={fn()} /> },
  decorators: [inColumn('16rem')],
} satisfies Meta<typeof Navigator>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InProgress: Story = {};

export const Finished: Story = {
  args: {
    slots: gradedSlots,
    children: (
      <NavigatorActions result={{ grade: '5.5/10', quizPath: paths.quiz('1') }} onSubmit={fn()} />
    ),
  },
};

export const AsASummary: Story = { args: { heading: 'Summary', children: undefined } };

export const InASheet: Story = { args: { inSheet: true } };

export const OnlyUnanswered: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Unanswered' }));
    await expect(canvas.getAllByRole('button', { name: /^Question/ })).toHaveLength(11);
  },
};

export const NoneFlagged: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Flagged' }));
    await expect(canvas.queryAllByRole('button', { name: /^Question/ })).toEqual([]);
  },
};
