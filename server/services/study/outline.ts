import type { Section } from '#contract/catalogue';
import type { OutlineCourse } from '#contract/scope';
import { AppError } from '../../errors';
import {
  countByQuiz,
  readAttemptedQuizzes,
  readOutline,
  replaceOutline,
} from '../../store/study/outline';
import { readPlaces } from '../../store/study/quizzes';
import type { Sources } from '../disclosure/disclosure';
import type { Caller } from '../sessions';

const FRESH_MS = 10 * 60_000;

/** In the order of the course's page. A subsection's quizzes belong to the section around it. */
function quizzesIn(sections: Section[]) {
  const quizzesOf = ({ modules }: Section) => modules.filter(({ type }) => type === 'quiz');
  return sections
    .filter(({ parent }) => parent === null)
    .flatMap((section) =>
      [section, ...sections.filter(({ parent }) => parent === section._id)]
        .flatMap(quizzesOf)
        .map(({ activity, displayName }) => ({
          quiz_id: activity,
          quiz_name: displayName,
          section_id: section._id,
          section_name: section.displayName,
        })),
    );
}

/** Copies the pages of those of these courses that were not read lately. */
async function copyCourses(sources: Sources, caller: Caller, names: Map<string, string>) {
  const { store, platform } = sources;
  const { userId, account } = caller;
  const now = Date.now();
  const fresh = (await readOutline(store, userId)).filter((row) => row.read_at > now - FRESH_MS);
  const stale = [...names].filter(([id]) => !fresh.some((row) => row.course_id === id));
  const copy = async ([course_id, course_name]: [string, string]) => {
    const sections = await platform.listSections(account, course_id).catch((error: unknown) => {
      // A course that the student has left, or that fails, keeps its last copy.
      if (!(error instanceof AppError) || error.code === 'session_ended') throw error;
    });
    if (!sections) return;
    const course = { user_id: userId, course_id, course_name, read_at: now };
    const rows = quizzesIn(sections).map((quiz, position) => ({ ...course, ...quiz, position }));
    await replaceOutline(store, userId, course_id, rows);
  };
  await Promise.all(stale.map(copy));
}

/** The student's current courses and those that they have reviews from, down to their quizzes. */
export async function getOutline(sources: Sources, caller: Caller): Promise<OutlineCourse[]> {
  const { store, platform } = sources;
  const { userId, account } = caller;
  const reviewed = [...(await readPlaces(store, userId)).values()];
  const current = (await platform.listMyCourses(account)).filter(({ isPast }) => !isPast);
  const names = new Map([
    ...reviewed.map((quiz) => [quiz.course_id, quiz.course_name] as const),
    ...current.map((course) => [course._id, course.name] as const),
  ]);
  await copyCourses(sources, caller, names);

  const listed = await readOutline(store, userId);
  const counts = await countByQuiz(store, userId, account.apiLevel ?? 0);
  const attempted = await readAttemptedQuizzes(store, userId);
  const quiz = (_id: string, name: string) => ({
    _id,
    name,
    questions: counts.get(_id) ?? 0,
    isAttempted: attempted.has(_id),
  });

  function sectionsOf(courseId: string) {
    const rows = listed.filter((row) => row.course_id === courseId);
    const titles = new Map(rows.map((row) => [row.section_id, row.section_name]));
    const sections = [...titles].map(([section_id, section_name]) => ({
      _id: section_id,
      name: section_name,
      quizzes: rows
        .filter((row) => row.section_id === section_id)
        .map((row) => quiz(row.quiz_id, row.quiz_name)),
    }));
    const unlisted = reviewed
      .filter(({ course_id, quiz_id }) => course_id === courseId && counts.has(quiz_id))
      .filter(({ quiz_id }) => !listed.some((row) => row.quiz_id === quiz_id))
      .map(({ quiz_id, name }) => quiz(quiz_id, name ?? ''));
    return unlisted.length > 0
      ? [...sections, { _id: null, name: '', quizzes: unlisted }]
      : sections;
  }

  return [...names]
    .map(([_id, name]) => ({ _id, name, sections: sectionsOf(_id) }))
    .filter(({ sections }) => sections.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name));
}
