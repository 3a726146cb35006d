import { salma } from '../../support/app/builders';
import { all, changed, done, ended, failed, runs, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'draft.changed', change: { en: salma.name.en } },
    { type: 'finish.requested', needsTelegram: true },
    changed('telegramLink', { profile: { _id: 'chat1' } }),
    done('createUser', salma),
    failed('createUser', unreachable),
  ],
  distinguish: ({ draft }) => draft,
  states: {
    'editing.fresh': runs('telegramLink'),
    'editing.correcting': runs('telegramLink'),
    submitting: all(runs('telegramLink', 'createUser'), ({ context }) =>
      context.draft.en.every(Boolean),
    ),
    finished: ended,
  },
} satisfies Model;
