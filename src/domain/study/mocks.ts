import type { AttemptEntry } from '#contract/attempts';
import { questionInSlot } from '#contract/mock-rules';
import type { MockTopic } from '#contract/mocks';
import type { AnswerStatus } from '../answer-status';
import type { CachedAttempt } from '../attempt';
import type { SlotSummary } from '../slots';
import { planPaths } from './plan-paths';
import type { SetAside } from './set-aside';

export const NEW_MOCK_PATH = planPaths.build({}, 'mock');

/** The slots of a mock that a real attempt has hidden on this device, since the mock was read. */
export function hiddenSlots({ data, mock }: CachedAttempt, seen: SetAside, readAt: number) {
  const isHidden = ({ slot, question }: AttemptEntry) =>
    [seen.quizzes[mock?.quizzes[slot] ?? ''], seen.hidden[question._id]].some(
      (at = 0) => at >= readAt,
    );
  return data.filter(isHidden).map(({ slot }) => slot);
}

/** A case goes with the last of its questions. */
export function withoutSlots(attempt: CachedAttempt, slots: number[]): CachedAttempt {
  const { mock } = attempt;
  if (!mock || slots.length === 0) return attempt;
  const isQuestion = (entry?: AttemptEntry) =>
    entry !== undefined && entry.question.type !== 'description';
  const data = attempt.data
    .filter(({ slot }) => !slots.includes(slot))
    .filter((entry, index, left) => isQuestion(entry) || isQuestion(left[index + 1]));
  return {
    ...attempt,
    data,
    mock: { ...mock, withheld: mock.withheld + slots.length },
  } as CachedAttempt;
}

/** A moment on screen. Questions go by their numbers. */
export interface Glance {
  ms: number;
  current: number;
  inView: number[];
}

export function withTime(times: number[], question: number, ms: number): number[] {
  return Array.from({ length: Math.max(times.length, question) }, (_, index) =>
    Math.max(0, (times[index] ?? 0) + (index === question - 1 ? ms : 0)),
  );
}

/**
 * Of several questions on screen, the one that is being read shows only once it is touched. It then
 * takes over the moments, since the last touch, at which it was in view.
 */
export function withGlancesMoved(times: number[], glances: Glance[], touched: number): number[] {
  return glances
    .filter(({ inView }) => inView.includes(touched))
    .reduce((all, { current, ms }) => withTime(withTime(all, current, -ms), touched, ms), times);
}

export interface TimedQuestion {
  slot: number;
  number: number;
  status: AnswerStatus;
  ms: number;
}

export function timedQuestions(slots: SlotSummary[], times: number[]): TimedQuestion[] {
  return slots.flatMap(({ slot, status }) => {
    const number = questionInSlot(slot);
    return status === null ? [] : { slot, number, status, ms: times[number - 1] ?? 0 };
  });
}

/** Those that have been marked, weakest first. */
export function markedTopics(topics: MockTopic[]): MockTopic[] {
  return topics
    .filter(({ maxGrade }) => maxGrade > 0)
    .sort((a, b) => a.grade / a.maxGrade - b.grade / b.maxGrade || b.maxGrade - a.maxGrade);
}
