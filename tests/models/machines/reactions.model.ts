import { aProfile } from '../../support/app/builders';
import { all, done, failed, runs, unreachable, type Model } from '../support/model';

export default {
  starts: [{ input: { questionId: 'question1', profile: null } }],
  events: [
    { type: 'reaction.clicked', reaction: 'like' },
    { type: 'profile.received', profile: aProfile() },
    done('sendReaction', aProfile()),
    failed('sendReaction', unreachable),
  ],
  distinguish: ({ profile, pending }) => [profile === null, Math.min(pending.length, 2)],
  states: {
    idle: ({ context, isSettled }) => !isSettled || context.pending.length === 0,
    creating: runs('sendReaction'),
    toggling: all(runs('sendReaction'), ({ context }) => context.profile !== null),
  },
} satisfies Model;
