import { emptyDraft } from '../../../src/domain/profile-draft';
import { salma } from '../../support/app/builders';
import { all, changed, done, ended, failed, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'draft.changed', change: { en: salma.name.en } },
    { type: 'finish.requested', needsTelegram: true },
    changed('telegramLink', { profile: { _id: 'chat1', images: [] } }),
    { type: 'retry.requested' },
    { type: 'leave.requested' },
    done('restore', { userId: salma._id, draft: emptyDraft(), telegram: null }),
    failed('restore', unreachable),
    done('createUser', salma),
    failed('createUser', unreachable),
  ],
  distinguish: ({ draft }) => draft,
  states: {
    restoring: runs('restore'),
    unavailable: ({ context }) => context.failure === unreachable,
    'open.editing.fresh': runs('telegramLink'),
    'open.editing.correcting': runs('telegramLink'),
    'open.submitting': all(runs('telegramLink', 'createUser'), ({ context }) =>
      context.draft.en.every(Boolean),
    ),
    finished: ended,
    left: ended,
  },
} satisfies Model;
