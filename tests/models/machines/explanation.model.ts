import { all, done, ended, failed, rests, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'asked' },
    { type: 'text.arrived', text: 'Because' },
    done('streamExplanation'),
    failed('streamExplanation', unreachable),
  ],
  distinguish: ({ content }) => content === '',
  states: {
    idle: all(rests, ({ context }) => context.content === ''),
    streaming: runs('streamExplanation'),
    complete: ended,
  },
} satisfies Model;
