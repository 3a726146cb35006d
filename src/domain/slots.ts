import { isComplete } from '#contract/answers';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { AnswerStatus, answerStatus } from './answer-status';
import { forAnswer, mergeAnswer, savedAnswer, type ConfirmedAnswer } from './attempt';
import { shownQuestion, standingOf, type Standing } from './behaviour';
import type { UnsentAnswer } from './outbox';

export interface SlotSummary {
  slot: number;
  number: string | null;
  /** Null for a description, which takes no answer. */
  status: AnswerStatus | null;
  flagged?: boolean;
  standing?: Standing;
  /** The student has yet to choose between two answers. */
  hasConflict?: boolean;
}

export function isAnswerable({ state = 'answerable', question }: AttemptEntry): boolean {
  return state === 'answerable' && !question.isGraded;
}

/** The student's latest answer, unless the platform has refused it or the attempt is graded. */
export function shownAnswer(entry: AttemptEntry, unsent: UnsentAnswer | undefined): Answer | null {
  const isPending = unsent && !unsent.isRefused && !entry.question.isGraded;
  return isPending ? unsent.answer : savedAnswer(entry);
}

/** A slot as its card shows it: what was read of it, with what has been answered since. */
export function shownSlot(read: AttemptEntry, confirmed?: ConfirmedAnswer, unsent?: UnsentAnswer) {
  const held = mergeAnswer(read, confirmed);
  const answer = shownAnswer(held, unsent);
  return { entry: forAnswer(held, answer), answer };
}

export function summariseSlot(entry: AttemptEntry, answer: Answer | null): SlotSummary {
  const { slot } = entry;
  const question = shownQuestion(entry);
  const { number, type, isGraded } = question;
  if (type === 'description') return { slot, number, status: null };
  // Half a matching is unanswered. So is a question that only the platform's own page can take.
  const isOpen = !isGraded && !isComplete(question, answer);
  return {
    slot,
    number,
    flagged: question.interactionProfile?.flagged.byMe,
    standing: standingOf(entry),
    status: isOpen ? AnswerStatus.notYetAnswered : answerStatus(question, answer),
  };
}

export interface Progress {
  answered: number;
  total: number;
}

export function progressOf(slots: SlotSummary[]): Progress {
  const questions = slots.filter(({ status }) => status !== null);
  const answered = questions.filter(({ status }) => status !== AnswerStatus.notYetAnswered);
  return { answered: answered.length, total: questions.length };
}

export const slotFilters = {
  all: () => true,
  unanswered: ({ status }) =>
    status === AnswerStatus.notYetAnswered || status === AnswerStatus.notAnswered,
  flagged: ({ flagged }) => flagged === true,
  wrong: ({ status, standing }) =>
    status === AnswerStatus.incorrect ||
    status === AnswerStatus.partial ||
    standing === 'notRightYet',
} satisfies Record<string, (slot: SlotSummary) => boolean>;
export type SlotFilter = keyof typeof slotFilters;

/** Until the platform has said that something is right or wrong, there is no filtering by it. */
export function hasVerdicts(slots: SlotSummary[]): boolean {
  return slots.some((slot) => slot.status === AnswerStatus.correct || slotFilters.wrong(slot));
}
