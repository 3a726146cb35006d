import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inArabic, onPhone } from '../../stories/frames';
import { byHand, byPlatform, inDays, NOW, standingOf } from '../../stories/reading';
import { ModuleRow } from '../catalogue/module-row';
import { CompletionMark, RowFacts } from './row-standing';

const rows = [
  standingOf('Not open yet', { status: 'todo', opensAt: inDays(9), change: 'new' }),
  standingOf('To do', { status: 'todo', dueAt: inDays(2), completion: byPlatform(false) }),
  standingOf('A draft', { status: 'started', dueAt: inDays(1), change: 'updated' }),
  standingOf('Late', { status: 'overdue', dueAt: inDays(-2), completion: byHand(false) }),
  standingOf('Closed', { status: 'missed', closesAt: inDays(-9) }),
  standingOf('Handed in', { status: 'done', completion: byHand(true) }),
  standingOf('Graded', {
    status: 'done',
    grade: { text: '17.00', outOf: 20 },
    completion: byPlatform(true),
  }),
];

const meta = {
  title: 'Course/RowFacts',
  component: RowFacts,
  subcomponents: { CompletionMark },
  args: { standing: standingOf('', {}), now: NOW, isAssignment: true },
  render: (args) => (
    <>
      {rows.map((standing) => {
        const { _id: name, completion } = standing;
        const facts = <RowFacts {...args} standing={standing} />;
        const mark = completion && (
          <CompletionMark name={name} completion={completion} onTick={fn()} />
        );
        return (
          <ModuleRow key={name} type="assignment" name={name} to="/" standing={{ facts, mark }} />
        );
      })}
    </>
  ),
} satisfies Meta<typeof RowFacts>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryStateOnAPhone: Story = onPhone;

export const Arabic: Story = inArabic;
