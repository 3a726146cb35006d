import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { OfflineQuestion } from '#contract/study';

export interface OfflineQueue {
  /** By the device's clock. */
  askedAt: number;
  questions: OfflineQuestion[];
}

/** When this device last saw each quiz with an open attempt, and each question answered or hidden. */
export type SetAside = Record<'quizzes' | 'questions', Record<string, number>>;

function localDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** What is due from the device's copy, less whatever the device has learnt since it was made. */
export function dueOffline(queue: OfflineQueue, setAside: SetAside, now: number) {
  const isNews = (at = 0) => at >= queue.askedAt;
  return queue.questions.filter(
    ({ quiz, question, dueOn }) =>
      dueOn <= localDate(now) &&
      !isNews(setAside.quizzes[quiz]) &&
      !isNews(setAside.questions[question._id]),
  );
}

export function picturesIn({ questions }: OfflineQueue): string[] {
  const html = questions.flatMap(({ displayIntro, question }) => [
    displayIntro,
    question.displayText,
    question.displayPicture,
    question.displayCorrectAnswer,
    question.displayKeySentence,
    question.displayFeedback,
    question.displayGeneralFeedback,
    ...[...question.choices, ...question.parts].map(({ displayLabel }) => displayLabel),
    ...Object.values(question.choiceReviews ?? {}).map(({ displayFeedback }) => displayFeedback),
    ...Object.values(question.partReviews ?? {}).flatMap((part) => [
      part.displayFeedback,
      part.displayCorrectAnswer,
    ]),
  ]);
  const found = html.join('').matchAll(new RegExp(`${PICTURE_ATTRIBUTE}="([^"]+)"`, 'g'));
  return [...new Set([...found].map(([, ref = '']) => ref.replaceAll('&amp;', '&')))];
}
