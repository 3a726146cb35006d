import type { AttemptSummary } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { AnswerStatus } from '../domain/answer-status';
import type { Tallies } from '../domain/reactions';
import type { SlotSummary } from '../domain/slots';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const MORNING = new Date(2026, 2, 2, 9, 30).getTime();

export function finishedAttempt(number: number, grades: number | null): AttemptSummary {
  const startedAt = MORNING + number * DAY;
  return {
    _id: String(number),
    quiz: 'cardiac-cycle',
    user: 'Salma',
    number,
    state: AttemptState.finished,
    status: 'finished',
    grades,
    startedAt,
    finishedAt: startedAt + 12.5 * MINUTE,
    reviewable: true,
  };
}

export const openAttempt = (number: number): AttemptSummary => ({
  ...finishedAttempt(number, null),
  state: AttemptState.inProgress,
  status: 'inProgress',
  finishedAt: null,
  reviewable: false,
});

export const slotsOf = (count: number, statusAt: (index: number) => AnswerStatus): SlotSummary[] =>
  Array.from({ length: count }, (_, index) => ({
    slot: index + 1,
    number: String(index + 1),
    status: statusAt(index),
  }));

/** The first `answered` of `count` questions have an answer. */
export const openSlots = (answered: number, count: number) =>
  slotsOf(count, (index) => (index < answered ? AnswerStatus.saved : AnswerStatus.notYetAnswered));

const { correct, incorrect, partial, notAnswered, manual, unavailable } = AnswerStatus;
const verdicts = [correct, incorrect, partial, notAnswered, manual, unavailable];
export const gradedSlots = slotsOf(10, (index) => verdicts[index] ?? correct);

export const sampleTallies: Tallies = {
  flagged: { count: 3, byMe: false },
  liked: { count: 12, byMe: false },
  disliked: { count: 1, byMe: false },
  reported: { count: 0, byMe: false },
};
