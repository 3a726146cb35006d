/** A model-written week, counted from the moment that it is asked for. */

import type { ThreadSummary } from '#contract/reading';
import type { AgendaItem, Home, MyCourse, OpenAttempt } from '#contract/week';
import { HOUR_MS, MINUTE_MS, startOfDay } from '../domain/days';
import { arabicName } from './texts';

export const myCourses: MyCourse[] = [
  { _id: '1', name: 'Anatomy', progress: 0.62, isPast: false },
  { _id: '2', name: 'Physiology', progress: 0.35, isPast: false },
  { _id: '3', name: 'Biochemistry', progress: 0, isPast: false },
  { _id: '4', name: arabicName, progress: null, isPast: false },
  { _id: '5', name: 'Embryology', progress: 1, isPast: true },
];

const anatomy = { course: '1', courseName: 'Anatomy' };
const physiology = { course: '2', courseName: 'Physiology' };
const biochemistry = { course: '3', courseName: 'Biochemistry' };

/** An assignment that is due at nine in the evening, `days` from today. */
export const dueIn = (
  days: number,
  name: string,
  fields: Partial<AgendaItem> = {},
): AgendaItem => ({
  _id: name,
  kind: 'due',
  at: startOfDay(Date.now(), days) + 21 * HOUR_MS,
  endsAt: null,
  name,
  ...physiology,
  status: 'todo',
  isExtended: false,
  displayText: '',
  target: { type: 'assignment', id: name },
  link: null,
  ...fields,
});

export function sampleAgenda(): AgendaItem[] {
  const quiz = { ...anatomy, target: { type: 'quiz', id: 'cardiac-cycle' } } as const;
  const practical = dueIn(4, 'Dissection', {
    ...anatomy,
    kind: 'event',
    status: null,
    target: null,
  });
  return [
    dueIn(-2, 'Enzyme worksheet', { ...biochemistry, status: 'overdue' }),
    dueIn(1, 'Upper limb', { ...quiz, kind: 'closes', status: 'started' }),
    dueIn(1, 'Reading notes', { status: 'done' }),
    dueIn(3, 'Lab report', { isExtended: true }),
    {
      ...practical,
      endsAt: practical.at + 2 * HOUR_MS,
      displayText: '<p>Hall B. Bring gloves.</p>',
    },
    dueIn(5, 'Pick a seminar', { ...biochemistry, target: null, link: 'https://moodle.example/' }),
    dueIn(9, 'Midterm', { ...quiz, kind: 'opens' }),
  ];
}

export function sampleNews(): ThreadSummary[] {
  const thread = (title: string, excerpt: string, hours: number, isNew: boolean) => {
    const postedAt = Date.now() - hours * HOUR_MS;
    const facts = { forum: 'news', author: 'Dr Hala Mansour', replies: 0, isPinned: false };
    return { ...facts, _id: title, title, excerpt, postedAt, updatedAt: postedAt, isNew };
  };
  return [
    { ...physiology, ...thread('The midterm has moved', 'It is now a week later.', 3, true) },
    { ...anatomy, ...thread('مواعيد المشرحة', 'تبدأ حصص العملي يوم الأحد.', 120, false) },
  ];
}

export const openAttemptOf = (minutesLeft: number | null): OpenAttempt => ({
  _id: `attempt-${minutesLeft ?? 'untimed'}`,
  quiz: 'cardiac-cycle',
  quizName: 'Upper limb',
  ...anatomy,
  startedAt: Date.now() - 10 * MINUTE_MS,
  deadline: minutesLeft === null ? null : Date.now() + minutesLeft * MINUTE_MS,
});

export function sampleHome(): Home {
  const part = <Item>(items: Item[]) => ({ items, error: null });
  const isToDo = ({ kind, status }: AgendaItem) => kind !== 'opens' && status && status !== 'done';
  return {
    attempts: part([openAttemptOf(20)]),
    deadlines: part(sampleAgenda().filter(isToDo)),
    announcements: part(sampleNews()),
    courses: part(myCourses),
  };
}
