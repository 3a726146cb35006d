import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { OfflineQuestion, StudyQuestion } from '#contract/study';
import { writeDay } from '../days';
import { isStillAllowed, type SetAside } from './set-aside';

export interface OfflineQueue {
  /** By the device's clock. */
  askedAt: number;
  questions: OfflineQuestion[];
}

/** As on the server, a day with any miss makes a question due on the next. */
export function isMissedBefore({ answered, missed }: SetAside, id: string, now: number): boolean {
  const [missedAt, day] = [missed[id], writeDay(answered[id] ?? 0)];
  return missedAt !== undefined && writeDay(missedAt) === day && day < writeDay(now);
}

/**
 * The ids that are due by the device's copy of the queue, and by what it has learnt since. A miss
 * comes back first, be it of the queue or one of the `saved` questions of a course.
 */
export function dueOffline(
  queue: OfflineQueue,
  known: SetAside,
  now: number,
  saved: string[] = [],
) {
  const { askedAt, questions } = queue;
  const today = writeDay(now);
  const allowed = questions.filter(({ quiz, question }) =>
    isStillAllowed(known, quiz, question._id, askedAt),
  );
  const idsOf = (some: OfflineQuestion[]) => some.map(({ question }) => question._id);
  const isAnswered = (id: string) => (known.questions[id] ?? -1) >= askedAt;
  const held = [...new Set([...idsOf(allowed), ...saved])];
  const due = [
    ...held.filter((id) => isAnswered(id) && isMissedBefore(known, id, now)),
    ...idsOf(allowed.filter(({ dueOn }) => dueOn <= today)).filter((id) => !isAnswered(id)),
  ];
  const load = today > writeDay(askedAt) ? questions[0]?.nextLoad : undefined;
  const done = held.filter((id) => writeDay(known.answered[id] ?? 0) === today).length;
  return load === undefined ? due : due.slice(0, Math.max(0, load - done));
}

/** All the course text of these questions. */
export function textsOf(questions: StudyQuestion[]): string {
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
  return html.join('');
}

export function picturesIn({ questions }: OfflineQueue): string[] {
  const found = textsOf(questions).matchAll(new RegExp(`${PICTURE_ATTRIBUTE}="([^"]+)"`, 'g'));
  return [...new Set([...found].map(([, ref = '']) => ref.replaceAll('&amp;', '&')))];
}
