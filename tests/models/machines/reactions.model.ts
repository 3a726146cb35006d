import { aProfile } from '../../support/app/builders';
import { all, done, failed, runs, unreachable, type Model } from '../support/model';

export default {
  starts: [{ input: { questionId: 'question1', profile: null } }],
  events: [
    { type: 'reaction.clicked', reaction: 'liked' },
    done('sendReaction', aProfile()),
    failed('sendReaction', unreachable),
  ],
  distinguish: ({ profile, pending }) => [profile === null, Math.min(pending.length, 2)],
  states: {
    idle: ({ context, isSettled }) => !isSettled || context.pending.length === 0,
    creating: all(runs('sendReaction'), ({ context }) => context.profile === null),
    toggling: all(runs('sendReaction'), ({ context }) => context.profile !== null),
  },
} satisfies Model;
