import { assign, setup } from 'xstate';
import type { Reaction, ReactionProfile } from '#contract/reactions';
import {
  clickOn,
  NO_TALLIES,
  setReaction,
  type Tallies,
  type WantedReaction,
} from '../domain/reactions';
import { actionEffect, outputOf, promiseEffect } from './effects';

export interface ReactionTarget {
  questionId: string;
  /** As the server last said. Null until someone's first click has made one. */
  profile: ReactionProfile | null;
}

interface ReactionsContext extends ReactionTarget {
  /** Clicks that the server has not answered, oldest first. */
  pending: WantedReaction[];
}

export type ReactionCall = ReactionTarget & WantedReaction;

/** Unanswered clicks are drawn on top of the server's word, so dropping one rolls it back. */
export function shownTallies({ profile, pending }: Omit<ReactionsContext, 'questionId'>): Tallies {
  return pending.reduce<Tallies>(setReaction, profile ?? NO_TALLIES);
}

const sending = {
  invoke: {
    src: 'sendReaction',
    input: ({ context }: { context: ReactionsContext }) => ({
      ...context,
      ...(context.pending[0] as WantedReaction),
    }),
    onDone: { target: 'idle', actions: 'confirm' },
    onError: { target: 'idle', actions: ['rollBack', 'notifyFailure'] },
  },
} as const;

export const reactionsMachine = setup({
  types: {
    input: {} as ReactionTarget,
    context: {} as ReactionsContext,
    events: {} as
      | { type: 'reaction.clicked'; reaction: Reaction }
      | { type: 'profile.received'; profile: ReactionProfile },
  },
  actors: { sendReaction: promiseEffect<ReactionProfile, ReactionCall>() },
  guards: {
    hasClicks: ({ context }) => context.pending.length > 0,
    needsProfile: ({ context }) => context.pending.length > 0 && context.profile === null,
  },
  actions: {
    queueClick: assign(({ context }, reaction: Reaction) => ({
      pending: [...context.pending, clickOn(shownTallies(context), reaction)],
    })),
    keepProfile: assign({ profile: (_, profile: ReactionProfile) => profile }),
    confirm: assign(({ context, event }) => ({
      profile: outputOf(event) as ReactionProfile,
      pending: context.pending.slice(1),
    })),
    rollBack: assign({ pending: ({ context }) => context.pending.slice(1) }),
    notifyFailure: actionEffect(),
  },
}).createMachine({
  id: 'reactions',
  description: 'Sends the reactions to one question, a click at a time.',
  meta: {
    guards: {
      hasClicks: 'A click is waiting.',
      needsProfile: 'A click is waiting, and nobody has reacted before.',
    },
  },
  context: ({ input }) => ({ ...input, pending: [] }),
  on: {
    'reaction.clicked': {
      actions: { type: 'queueClick', params: ({ event }) => event.reaction },
    },
    'profile.received': { actions: { type: 'keepProfile', params: ({ event }) => event.profile } },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'Every click has been answered.',
      always: [
        { guard: 'needsProfile', target: 'creating' },
        { guard: 'hasClicks', target: 'toggling' },
      ],
    },
    creating: { description: "Sends the question's first reaction.", ...sending },
    toggling: { description: 'Adds or takes back a reaction.', ...sending },
  },
});
