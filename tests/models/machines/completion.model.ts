import { all, done, failed, passes, runs, unreachable, type Model } from '../support/model';

const tick = { course: 'anatomy', module: 'notes', name: 'Notes', isDone: true };

export default {
  events: [
    { type: 'box.tapped', tick, at: 0 },
    { type: 'box.tapped', tick: { ...tick, isDone: false }, at: 1000 },
    done('saveTick'),
    failed('saveTick', unreachable),
  ],
  distinguish: ({ pending, lastTap }) => [Math.min(pending.length, 2), lastTap?.at],
  states: {
    idle: ({ context, isSettled }) => !isSettled || context.pending.length === 0,
    saving: all(runs('saveTick'), ({ context }) => context.pending.length > 0),
    answered: passes,
  },
} satisfies Model;
