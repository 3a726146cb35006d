import {
  all,
  done,
  failed,
  passes,
  refused,
  rests,
  runs,
  unreachable,
  type Model,
} from '../support/model';

const hasTokens = ({ context }) => context.tokens.length > 0;

export default {
  starts: [{ input: [] }, { input: ['old'] }],
  events: [
    { type: 'token.dropped', token: 'new' },
    { type: 'network.back' },
    done('revoke'),
    failed('revoke', unreachable),
    failed('revoke', refused('session_ended')),
  ],
  distinguish: ({ tokens }) => Math.min(tokens.length, 2),
  states: {
    idle: rests,
    revoking: all(runs('revoke'), hasTokens),
    ended: passes,
    waiting: all(runs('watchNetwork'), hasTokens),
  },
} satisfies Model;
