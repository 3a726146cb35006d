import { assign, sendParent, setup } from 'xstate';
import type { TelegramProfile } from '#contract/telegram';
import type { Profile, User } from '#contract/users';
import { failureOf, type Failure } from '../domain/failure';
import { emptyDraft, findFaults, toProfile, type ProfileDraft } from '../domain/profile-draft';
import { actionEffect, promiseEffect } from './effects';
import { telegramLinkMachine } from './telegram-link.machine';

export interface Restored {
  userId: string;
  draft: ProfileDraft;
  telegram: TelegramProfile | null;
}

export const setupMachine = setup({
  types: {
    context: {} as Restored & { failure?: Failure },
    events: {} as
      | { type: 'draft.changed'; change: Partial<ProfileDraft> }
      | { type: 'finish.requested'; needsTelegram: boolean }
      | { type: 'retry.requested' | 'leave.requested' },
    children: {} as { telegramLink: 'telegramLink' },
  },
  actors: {
    restore: promiseEffect<Restored>(),
    telegramLink: telegramLinkMachine,
    createUser: promiseEffect<User, Profile>(),
  },
  guards: {
    isComplete: ({ context }, needsTelegram: boolean) =>
      Object.keys(findFaults(context.draft, needsTelegram)).length === 0,
  },
  actions: {
    changeDraft: assign({
      draft: ({ context }, change: Partial<ProfileDraft>) => ({ ...context.draft, ...change }),
    }),
    followLink: assign(({ context: { draft } }, telegram: TelegramProfile | null) => {
      // A picture belongs to the account it came from.
      const image = telegram?.images.find((id) => id === draft.image);
      return { telegram, draft: { ...draft, telegram: telegram?._id, image } };
    }),
    reportUser: sendParent((_, user: User) => ({ type: 'setup.finished', user })),
    reportLeaving: sendParent({ type: 'logOut.requested' }),
    store: actionEffect(),
    erase: actionEffect(),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'setup',
  description: "Makes a newcomer's profile, from a draft that the device keeps.",
  meta: { guards: { isComplete: 'Every required field is filled in and valid.' } },
  context: () => ({ userId: '', draft: emptyDraft(), telegram: null }),
  initial: 'restoring',
  states: {
    restoring: {
      description:
        "Finds the student's draft, or starts one with the name that the platform knows.",
      invoke: {
        src: 'restore',
        onDone: { target: 'open', actions: assign(({ event }) => event.output) },
        onError: { target: 'unavailable', actions: assign({ failure: failureOf }) },
      },
    },
    unavailable: {
      description: 'The server did not say whose setup this is.',
      on: { 'retry.requested': 'restoring' },
    },
    open: {
      description: 'The form shows, and every change to it is kept.',
      invoke: {
        id: 'telegramLink',
        src: 'telegramLink',
        input: ({ context }) => context.telegram,
        onSnapshot: {
          actions: [
            { type: 'followLink', params: ({ event }) => event.snapshot.context.profile },
            'store',
          ],
        },
      },
      on: { 'leave.requested': { target: 'left', actions: ['erase', 'reportLeaving'] } },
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
            'draft.changed': {
              actions: [{ type: 'changeDraft', params: ({ event }) => event.change }, 'store'],
            },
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
          description: 'The server stores the profile.',
          invoke: {
            src: 'createUser',
            input: ({ context }) => toProfile(context.draft),
            onDone: {
              target: '#setup.finished',
              actions: { type: 'reportUser', params: ({ event }) => event.output },
            },
            onError: { target: 'editing', actions: 'notifyFailure' },
          },
        },
      },
    },
    finished: { description: 'The profile exists, and the student is signed in.', type: 'final' },
    left: { description: 'The student chose another account. The draft is gone.', type: 'final' },
  },
});
