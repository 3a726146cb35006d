import { assign, sendParent, setup } from 'xstate';
import type { Profile, User } from '#contract/users';
import { failureOf, type Failure } from '../domain/failure';
import { emptyDraft, findFaults, toProfile, type ProfileDraft } from '../domain/profile-draft';
import { actionEffect, promiseEffect } from './effects';
import { telegramLinkMachine } from './telegram-link.machine';

export const setupMachine = setup({
  types: {
    context: {} as { draft: ProfileDraft },
    events: {} as
      | { type: 'draft.changed'; change: Partial<ProfileDraft> }
      | { type: 'finish.requested'; needsTelegram: boolean },
    children: {} as { telegramLink: 'telegramLink' },
  },
  actors: { telegramLink: telegramLinkMachine, createUser: promiseEffect<User, Profile>() },
  guards: {
    isComplete: ({ context }, needsTelegram: boolean) =>
      Object.keys(findFaults(context.draft, needsTelegram)).length === 0,
  },
  actions: {
    changeDraft: assign({
      draft: ({ context }, change: Partial<ProfileDraft>) => ({ ...context.draft, ...change }),
    }),
    reportUser: sendParent((_, user: User) => ({ type: 'setup.finished', user })),
    notifyFailure: actionEffect<Failure>(),
  },
}).createMachine({
  id: 'setup',
  description: "Makes a newcomer's profile.",
  meta: { guards: { isComplete: 'Every required field is filled in and valid.' } },
  context: () => ({ draft: emptyDraft() }),
  invoke: {
    id: 'telegramLink',
    src: 'telegramLink',
    onSnapshot: {
      actions: {
        type: 'changeDraft',
        // A picture belongs to the account it came from, so it goes whenever that changes.
        params: ({ event }) => ({
          telegram: event.snapshot.context.profile?._id,
          image: undefined,
        }),
      },
    },
  },
  initial: 'editing',
  states: {
    editing: {
      description: 'The student fills in the form.',
      // Faults are pointed out only once the student has tried to finish.
      initial: 'fresh',
      states: {
        fresh: { description: 'No faults are pointed out yet.' },
        correcting: { description: 'Faults are shown beside their fields.' },
      },
      on: {
        'draft.changed': { actions: { type: 'changeDraft', params: ({ event }) => event.change } },
        'finish.requested': [
          {
            guard: { type: 'isComplete', params: ({ event }) => event.needsTelegram },
            target: 'submitting',
          },
          { target: '.correcting' },
        ],
      },
    },
    submitting: {
      description: 'The server creates the profile.',
      invoke: {
        src: 'createUser',
        input: ({ context }) => toProfile(context.draft),
        onDone: {
          target: 'finished',
          actions: { type: 'reportUser', params: ({ event }) => event.output },
        },
        onError: { target: 'editing', actions: { type: 'notifyFailure', params: failureOf } },
      },
    },
    finished: { description: 'The profile exists, and the student is signed in.', type: 'final' },
  },
});
