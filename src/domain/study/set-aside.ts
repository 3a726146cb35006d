import type { PracticeReview } from '#contract/study';

/**
 * What this device has learnt that a copy on it may not know, as the latest time by id:
 * - `quizzes`: seen with an open attempt
 * - `hidden`: a question that the server withheld, or that was seen in an open attempt
 * - `questions`: the server was told of an answer
 * - `answered`, `missed`: that answer was given, and a wrong one was
 */
export type SetAside = Record<
  'quizzes' | 'hidden' | 'questions' | 'answered' | 'missed',
  Record<string, number>
>;

/** Whether the device has learnt nothing against a key that the server allowed at this time. */
export function isStillAllowed(setAside: SetAside, quiz: string, id: string, allowedAt: number) {
  return [setAside.quizzes[quiz], setAside.hidden[id]].every((at = -1) => at < allowedAt);
}

export function withAnswers(known: SetAside, reviews: PracticeReview[], toldAt: number): SetAside {
  const { questions, answered, missed } = structuredClone(known);
  for (const { question: id, isRight, at } of reviews) {
    questions[id] = toldAt;
    answered[id] = Math.max(at, answered[id] ?? 0);
    if (!isRight) missed[id] = Math.max(at, missed[id] ?? 0);
  }
  return { ...known, questions, answered, missed };
}
