import { all, done, failed, rests, runs, unreachable, type Model } from '../support/model';

const isEmpty = ({ context }) => context.content === '';

export default {
  events: [
    { type: 'asked' },
    { type: 'asked', answer: { chosen: 'radial' } },
    { type: 'text.arrived', text: 'Because' },
    { type: 'stopped' },
    done('streamExplanation'),
    failed('streamExplanation', unreachable),
  ],
  distinguish: ({ content }) => content === '',
  states: {
    idle: all(rests, isEmpty),
    'writing.moving': runs('streamExplanation'),
    'writing.slow': runs('streamExplanation'),
    complete: rests,
    stopped: rests,
    failed: all(rests, isEmpty, ({ context }) => context.failure !== undefined),
  },
} satisfies Model;
