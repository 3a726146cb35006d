import {
  assertEvent,
  assign,
  enqueueActions,
  forwardTo,
  sendTo,
  setup,
  type ActorRefFrom,
} from 'xstate';
import type { Answer } from '#contract/questions';
import type { Reaction } from '#contract/reactions';
import type { CachedAttempt } from '../domain/attempt';
import { isFinished } from '../domain/attempt-rows';
import { pagingOf } from '../domain/behaviour';
import { timeLeft } from '../domain/countdown';
import { failureIn, type Failure } from '../domain/failure';
import { deadlineMachine } from './deadline.machine';
import { actionEffect, attemptIn, callbackEffect } from './effects';
import { pageTurnMachine } from './page-turn.machine';
import { reactionsMachine, type ReactionTarget } from './reactions.machine';
import {
  slotCommandMachine,
  type CommandRequested,
  type SlotCommandActor,
} from './slot-command.machine';
import type { SubmissionNews } from './submission.machine';

export type ReactionsActor = ActorRefFrom<typeof reactionsMachine>;

/** The attempt itself lives in the query cache, and its answers in `answerSync`. */
interface AttemptContext {
  /** Where a refused student is sent. Unknown if the attempt never loaded. */
  quizId: string | undefined;
  /** Why loading failed. */
  failure: Failure | null;
  /** By question id, made on first use. */
  reactions: Record<string, ReactionsActor>;
  /** By slot, made on first use. */
  commands: Record<number, SlotCommandActor>;
  /** The page that shows, in a sequential attempt. */
  page: number | undefined;
}

export type AttemptEvent =
  | SubmissionNews
  | CommandRequested
  | { type: 'attempt.received'; attempt: CachedAttempt }
  | { type: 'attempt.failed'; failure: Failure }
  | { type: 'answer.changed'; slot: number; answer: Answer }
  | { type: 'reaction.clicked'; target: ReactionTarget; reaction: Reaction }
  | { type: 'time.up' | 'save.refused' | 'reload.requested' | 'turn.requested' }
  | { type: 'submit.requested' | 'submit.confirmed' | 'submit.cancelled' };

function clickIn({ event }: { event: AttemptEvent }) {
  assertEvent(event, 'reaction.clicked');
  return event;
}

function requestIn({ event }: { event: AttemptEvent }) {
  assertEvent(event, 'command.requested');
  return event.request;
}

const pageIn = ({ event }: { event: AttemptEvent }) => pagingOf(attemptIn(event))?.page;

/** Whatever the student was about to confirm was about the page before. */
const followsTurn = {
  'attempt.received': {
    guard: 'isOnAnotherPage',
    target: '#attempt.open.inProgress',
    actions: ['keepPage', 'releaseAnswers', 'showNewPage', 'notifyMovedOn'],
  },
} as const;

/** Infinite for an attempt that has been reopened, since that event does not carry it. */
const firstReading = ({ event }: { event: AttemptEvent }) => ({
  remaining: timeLeft(attemptIn(event), Date.now()),
});

export const attemptMachine = setup({
  types: {
    context: {} as AttemptContext,
    events: {} as AttemptEvent,
    tags: {} as 'answering' | 'dialog' | 'submitting' | 'timeUp',
    children: {} as { submission: 'submissionLink'; pageTurn: 'pageTurn' },
  },
  actors: {
    /** Fetches the attempt, then reports each version of it, and each refusal to save to it. */
    watchAttempt: callbackEffect(),
    /** Passes events to and from the session's `submission` for this attempt. */
    submissionLink: callbackEffect(),
    deadline: deadlineMachine,
    reactions: reactionsMachine,
    slotCommand: slotCommandMachine,
    pageTurn: pageTurnMachine,
  },
  guards: {
    isFinished: ({ event }) => isFinished(attemptIn(event)),
    isSequential: ({ context }) => context.page !== undefined,
    isOnAnotherPage: (args) =>
      !isFinished(attemptIn(args.event)) && pageIn(args) !== args.context.page,
    isDenial: ({ event }) => failureIn(event).isDenial,
    isWithheld: ({ event }) => failureIn(event).isWithheld && !failureIn(event).isDenial,
    isTransient: ({ event }) => !failureIn(event).isDenial,
  },
  actions: {
    keepQuiz: assign({
      quizId: ({ context, event }) =>
        event.type === 'attempt.received'
          ? event.attempt.quiz
          : (failureIn(event).textParam('quiz') ?? context.quizId),
    }),
    keepFailure: assign({ failure: ({ event }) => failureIn(event) }),
    keepPage: assign({ page: pageIn }),
    ensureCommand: assign(({ context: { commands }, event, spawn }) => {
      const input = requestIn({ event });
      const actor = commands[input.slot] ?? spawn('slotCommand', { input });
      return { commands: { ...commands, [input.slot]: actor } };
    }),
    forwardCommand: forwardTo(
      (args) => args.context.commands[requestIn(args).slot] as SlotCommandActor,
    ),
    stopCommands: enqueueActions(({ context, enqueue }) => {
      for (const command of Object.values(context.commands)) enqueue.stopChild(command);
      enqueue.assign({ commands: {} });
    }),
    ensureReactions: assign(({ context: { reactions }, event, spawn }) => {
      const { target } = clickIn({ event });
      const actor = reactions[target.questionId] ?? spawn('reactions', { input: target });
      return { reactions: { ...reactions, [target.questionId]: actor } };
    }),
    forwardClick: sendTo(
      (args) => args.context.reactions[clickIn(args).target.questionId] as ReactionsActor,
      (args) => ({ type: 'reaction.clicked' as const, reaction: clickIn(args).reaction }),
    ),
    shareProfiles: enqueueActions(({ context, event, enqueue }) => {
      for (const { question } of attemptIn(event).data) {
        const [actor, profile] = [context.reactions[question._id], question.interactionProfile];
        if (actor && profile) enqueue.sendTo(actor, { type: 'profile.received', profile });
      }
    }),
    tellSubmission: forwardTo('submission'),
    reportOpened: sendTo('submission', { type: 'page.opened' }),
    reportLeft: sendTo('submission', { type: 'page.left' }),
    reportEnded: sendTo('submission', ({ event }) => ({
      type: 'attempt.ended',
      attempt: attemptIn(event),
    })),
    cancelSubmit: sendTo('submission', { type: 'submit.cancelled' }),
    logNotOpen: ({ event }) => {
      console.error(`Ignored ${event.type}: the attempt is missing or already finished.`);
    },
    queueAnswer: actionEffect(),
    reconcileAnswers: actionEffect(),
    /** Gives up on disputed answers whose slots have closed. */
    releaseAnswers: actionEffect(),
    showNewPage: actionEffect(),
    notifyMovedOn: actionEffect(),
    refetch: actionEffect(),
    clearAttempt: actionEffect(),
    announceReview: actionEffect(),
    notifyTimeUp: actionEffect(),
    notifyDenial: actionEffect(),
    notifyLoadFailure: actionEffect(),
    showConflict: actionEffect(),
    scrollToTop: actionEffect(),
  },
}).createMachine({
  id: 'attempt',
  description:
    "An attempt's page. Its submission, deadline, checks and page turns have their own charts.",
  meta: {
    guards: {
      isFinished: 'The attempt has ended.',
      isSequential: 'The attempt goes a page at a time.',
      isOnAnotherPage: 'The platform has moved on from the page that shows.',
      isDenial: 'The quiz will not let this student in.',
      isWithheld: 'The server no longer shows the attempt: it is hidden or deleted.',
      isTransient: 'Trying again may work.',
    },
  },
  context: { quizId: undefined, failure: null, reactions: {}, commands: {}, page: undefined },
  invoke: [{ id: 'submission', src: 'submissionLink' }, { src: 'watchAttempt' }],
  on: {
    'attempt.failed': {
      guard: 'isDenial',
      target: '.denied',
      actions: ['keepQuiz', 'notifyDenial'],
    },
    'attempt.received': { actions: 'shareProfiles' },
    'reaction.clicked': { actions: ['ensureReactions', 'forwardClick'] },
  },
  initial: 'opening',
  states: {
    opening: {
      description: 'There is no attempt to show yet.',
      on: {
        'attempt.received': [
          { guard: 'isFinished', target: 'finished', actions: ['keepQuiz', 'announceReview'] },
          { target: 'open', actions: ['keepQuiz', 'keepPage', 'releaseAnswers'] },
        ],
        'answer.changed': { actions: 'logNotOpen' },
        'submit.confirmed': { actions: 'logNotOpen' },
      },
      initial: 'loading',
      states: {
        loading: {
          description: "Waits for the server, or for the device's cache.",
          on: { 'attempt.failed': { guard: 'isTransient', target: 'failed' } },
        },
        failed: {
          description: 'Says why, and offers to try again.',
          entry: ['keepFailure', 'notifyLoadFailure'],
          on: { 'reload.requested': { target: 'loading', actions: 'refetch' } },
        },
      },
    },

    open: {
      description: 'The questions are on screen.',
      entry: 'reportOpened',
      exit: 'stopCommands',
      invoke: { src: 'deadline', input: firstReading },
      on: {
        'attempt.received': [
          { guard: 'isFinished', target: 'finished', actions: 'announceReview' },
          { actions: ['shareProfiles', 'releaseAnswers'] },
        ],
        'attempt.failed': { guard: 'isWithheld', target: 'opening.failed', actions: 'reportLeft' },
        'save.refused': 'denied',
        'time.up': { target: '.timeUp', actions: ['notifyTimeUp', 'tellSubmission'] },
        'submission.reopened': { target: 'open', reenter: true },
      },
      initial: 'inProgress',
      states: {
        inProgress: {
          description: 'The student answers.',
          tags: 'answering',
          on: {
            ...followsTurn,
            'answer.changed': { actions: 'queueAnswer' },
            'command.requested': { actions: ['ensureCommand', 'forwardCommand'] },
            'turn.requested': { guard: 'isSequential', target: 'turning' },
            'submit.requested': 'confirming',
            'submission.underWay': 'submitting',
          },
        },
        turning: {
          description: 'A dialog leads the student on to the next page.',
          tags: 'answering',
          invoke: {
            id: 'pageTurn',
            src: 'pageTurn',
            input: ({ context }) => ({ page: context.page ?? 0 }),
            onDone: 'inProgress',
          },
          on: {
            'attempt.received': {
              guard: 'isOnAnotherPage',
              target: 'inProgress',
              actions: ['keepPage', 'releaseAnswers', 'showNewPage'],
            },
          },
        },
        confirming: {
          description: 'A dialog asks whether to submit.',
          tags: ['answering', 'dialog'],
          on: {
            ...followsTurn,
            'submit.cancelled': 'inProgress',
            'submit.confirmed': { target: 'submitting', actions: 'tellSubmission' },
          },
        },
        submitting: {
          description: 'The dialog waits for the outcome of the submission.',
          tags: ['answering', 'dialog', 'submitting'],
          on: {
            'attempt.received': {
              guard: 'isFinished',
              target: '#attempt.finished',
              actions: 'scrollToTop',
            },
            'submit.cancelled': { actions: 'tellSubmission' },
            'submission.cancelled': 'inProgress',
            'submission.conflicted': { target: 'inProgress', actions: 'showConflict' },
            'submission.failed': 'confirming',
          },
        },
        timeUp: {
          description: 'The answers are locked, and the submission runs by itself.',
          tags: 'timeUp',
          on: {
            'attempt.received': {
              guard: 'isFinished',
              target: '#attempt.finished',
              actions: 'scrollToTop',
            },
            'submission.failed': '#attempt.denied',
          },
        },
      },
    },

    finished: {
      description: 'The result shows, with the review if the quiz allows it.',
      entry: ['reportEnded', 'reconcileAnswers', 'shareProfiles'],
      on: {
        'attempt.failed': { guard: 'isWithheld', target: 'opening.failed' },
        'answer.changed': { actions: 'logNotOpen' },
        'submit.confirmed': { actions: 'logNotOpen' },
      },
    },
    denied: {
      description: "The student is sent to the quiz's page.",
      type: 'final',
      entry: ['cancelSubmit', 'clearAttempt'],
    },
  },
});

export type AttemptActor = ActorRefFrom<typeof attemptMachine>;
