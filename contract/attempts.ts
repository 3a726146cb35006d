import { z } from 'zod';
import { html, id, named, timestamp } from './common';
import { AttemptState } from './constants';
import { answer, answerFields, certainty, gradedQuestion } from './questions';
import { openQuestion, verdict } from './questions';

const slot = z.number().int().min(1);
/** Goes up by one with each change to a slot's answer. */
const revision = z.number().int().min(0);

/** Finer than `state`: an overdue attempt can only be submitted, an abandoned one has no grade. */
export const attemptStatus = z.enum(['inProgress', 'overdue', 'finished', 'abandoned']);
export type AttemptStatus = z.infer<typeof attemptStatus>;

export const attemptSummary = named('AttemptSummary', {
  _id: id,
  quiz: id,
  user: id,
  number: z.number().int(),
  state: z.literal([AttemptState.inProgress, AttemptState.finished]),
  status: attemptStatus,
  /** Out of the quiz's `grades`. Null while there is none, or the platform hides it. */
  grades: z.number().nullable(),
  /** The quiz's `grades` as `grades` was read. A copy of the quiz may be from before an edit. */
  maxGrade: z.number().optional(),
  startedAt: timestamp,
  finishedAt: timestamp.nullable(),
  /** In a list of attempts, when an open one's time ends. Null if it has no limit. */
  deadline: timestamp.nullable().optional(),
  /** Whether the platform lets this student see the finished attempt's questions now. */
  reviewable: z.boolean(),
});
export type AttemptSummary = z.infer<typeof attemptSummary>;

/** A `locked` slot can be read but not answered, and one that is `notReached` cannot be read yet. */
export const slotState = z.enum(['answerable', 'checked', 'locked', 'notReached']);
export type SlotState = z.infer<typeof slotState>;

export const slotAction = z.enum(['check', 'tryAgain', 'redo']);
export type SlotAction = z.infer<typeof slotAction>;

/** Goes up with each command to a slot, and whenever the slot is found to have moved on. */
const step = z.number().int().min(0);

/** What a slot does besides taking an answer. It holds no key. */
const slotBehaviour = named('SlotBehaviour', {
  step,
  /** What the platform offers now. */
  actions: z.array(slotAction),
  asksCertainty: z.boolean().optional(),
  /** Once given, its answer can be changed but not cleared. */
  keepsAnswer: z.boolean().optional(),
  triesLeft: z.number().int().optional(),
  /** Why the platform would not mark the answer that the slot holds, in its own words. */
  problem: z.string().optional(),
  displayHint: html.optional(),
  /** The platform's words on how the mark came about, such as a penalty. */
  displayMarking: html.optional(),
  /** Where a Check leaves the slot answerable: what it said of the answer that is still there. */
  lastCheck: z.object({ verdict, displayFeedback: html }).optional(),
});
export type SlotBehaviour = z.infer<typeof slotBehaviour>;

const page = z.number().int().min(0);
/** Pages count from 0. */
const paging = z.object({ page, pageCount: z.number().int() });
export type Paging = z.infer<typeof paging>;

/** How many slots the platform left out of a review, and where its own page shows them all. */
const partialReview = z.object({ missing: z.number().int(), link: z.string() });
export type PartialReview = z.infer<typeof partialReview>;

const entry = answerFields.extend({
  slot,
  revision,
  certainty: certainty.optional(),
  behaviour: slotBehaviour.optional(),
});
/** A copy that a device stored may have no state. It is then answerable, or in a review, checked. */
const uncheckedEntry = entry.extend({
  state: slotState.exclude(['checked']).optional(),
  question: openQuestion,
});
const checkedEntry = entry.extend({ state: z.literal('checked'), question: gradedQuestion });
const openEntries = z.array(z.discriminatedUnion('state', [uncheckedEntry, checkedEntry]));

/** Only in a mock exam, whose `quiz` is its own id and whose `data` may leave slots out. */
const mock = z.object({
  /** How many questions are left out: their quiz has an open attempt, or shows them no longer. */
  withheld: z.number().int(),
  /** By slot, the quiz that each question comes from. */
  quizzes: z.record(z.string(), id),
  /** A device may keep a copy of this reply. */
  isLasting: z.boolean(),
  /** The platform could not be asked which keys may be shown, so the review has none yet. */
  isUnchecked: z.boolean(),
});

const openAttempt = attemptSummary.extend({
  mock: mock.optional(),
  state: z.literal(AttemptState.inProgress),
  deadline: timestamp.nullable(),
  /** The server's clock as it replied, against which a phone corrects its own. */
  serverTime: timestamp,
  /** Only in a first page that is sent ahead: how many questions `data` still lacks. */
  questionsToCome: z.number().int().min(1).optional(),
  /** Only in a sequential attempt, whose `data` is the current page and no other. */
  paging: paging.optional(),
  data: openEntries,
});
export type OpenAttempt = z.infer<typeof openAttempt>;

const finishedAttempt = attemptSummary.extend({
  mock: mock.optional(),
  state: z.literal(AttemptState.finished),
  displayFeedback: html,
  /** All that this review shows stays open for good, so a device may keep a copy. */
  reviewIsLasting: z.boolean().optional(),
  /** In a finish's reply with no review: that very call ended it, and its answers surely count. */
  tookAnswers: z.boolean().optional(),
  partialReview: partialReview.optional(),
  /** Empty unless `reviewable`. */
  data: z.array(checkedEntry.partial({ state: true })),
});
export type FinishedAttempt = z.infer<typeof finishedAttempt>;

export const attempt = z
  .discriminatedUnion('state', [openAttempt, finishedAttempt])
  .meta({ id: 'Attempt' });
export type Attempt = z.infer<typeof attempt>;
export type AttemptEntry = Attempt['data'][number];

export const startRequest = z.object({ quiz: id, password: z.string().max(255).optional() });
export type StartRequest = z.infer<typeof startRequest>;

export const answerUpdate = z.object({
  slot,
  update: answer,
  /** The revision that the student saw. With it, overwriting a newer answer is refused. */
  revision: revision.optional(),
  /** Names this write, so that sending it twice is harmless. */
  writeId: z.string().max(100).optional(),
});
export type AnswerUpdate = z.infer<typeof answerUpdate>;

export const savedAnswer = z.object({ slot, revision });
export type SavedAnswer = z.infer<typeof savedAnswer>;

export const finishRequest = z.object({
  answers: z.array(answerUpdate).max(1000).optional(),
  /** The app's countdown asks, not the student. If there is time left, the attempt stays open. */
  isTimeUp: z.boolean().optional(),
});
export type FinishRequest = z.infer<typeof finishRequest>;

export const slotCommand = z.object({
  slot,
  action: slotAction,
  /** The step that the student saw. Each takes one command, and refuses any other. */
  step,
  /** The revision that the student saw. Only that answer is checked. */
  revision,
});
export type SlotCommand = z.infer<typeof slotCommand>;

/** One slot, and the next if that may wait for it. */
export const slotNews = z.object({ data: openEntries });
export type SlotNews = z.infer<typeof slotNews>;

export const pageTurn = z.object({
  /** The page to leave. If it has been left already, nothing changes. */
  page,
  /** That page's answers as the student sees them. */
  answers: z.array(answerUpdate).max(1000).optional(),
});
export type PageTurn = z.infer<typeof pageTurn>;

/** What the server holds for a slot. `stale_answer` lists them in `params.conflicts`. */
export interface Conflict extends SavedAnswer {
  answer: z.infer<typeof answer>;
  writeId: string | null;
}
