import { AppError, hasCode } from '../../errors';
import type { PlatformAttemptSummary } from '../../platforms/platform';
import { findQuizName, findQuizzesAsking } from '../../store/reports';
import { isOpen } from '../attempts/present';
import { writeKey } from '../explanations/prompt';
import type { Caller } from '../sessions';
import type { Sources } from './disclosure';
import { isQuizWithheld } from './snapshots';

/** `closed` is a quiz that the administrator can never sit, or never again. */
interface Standing {
  state: 'closed' | 'maySit' | 'sitting';
  /** The questions whose keys their own latest review shows. */
  reviewed?: Set<string>;
}

/**
 * On Moodle an administrator is a student too, so a reported question is theirs to read only once
 * they can sit no quiz that asks it, or while their own review shows its key. A folder's
 * administrator keeps its keys anyway.
 */
export async function keepReadable<Row extends { question_id: string; quiz_id: string }>(
  { store, platform, attempts }: Sources,
  caller: Caller,
  rows: Row[],
): Promise<Row[]> {
  if (platform.kind === 'campus') return rows;
  const { account } = caller;

  async function readKeysShown({ id }: PlatformAttemptSummary): Promise<Set<string>> {
    const { questions } = await attempts.read(caller, id);
    const shown = questions.filter((one) => one.review && writeKey({ ...one, ...one.review }));
    return new Set(shown.map((one) => one.id));
  }

  async function askAbout(quizId: string): Promise<Standing> {
    const own = await platform.listAttempts(account, quizId);
    if (own.some(isOpen)) return { state: 'sitting' };
    const { closesAt, attemptLimit } = await platform.getQuiz(account, quizId);
    if (Date.now() >= (closesAt ?? Infinity) || own.length >= (attemptLimit ?? Infinity)) {
      return { state: 'closed' };
    }
    const last = own.findLast(({ reviewable }) => reviewable);
    return { state: 'maySit', reviewed: last && (await readKeysShown(last)) };
  }

  /** Moodle refuses alike a quiz of another course, and one that is hidden until its day. */
  async function isInAnotherCourse(quizId: string): Promise<boolean> {
    const known = await findQuizName(store, quizId);
    if (!known) return false;
    try {
      return !(await platform.getCourse(account, known.course)).enrolled;
    } catch (error) {
      if (isQuizWithheld(error)) return false;
      throw error;
    }
  }

  async function standingAt(quizId: string): Promise<Standing> {
    try {
      return await askAbout(quizId);
    } catch (error) {
      const isRefusal = error instanceof AppError && error.status < 500;
      if (!isRefusal || hasCode(error, 'session_ended', 'too_many_requests')) throw error;
      const isClosed = hasCode(error, 'not_found') || (await isInAnotherCourse(quizId));
      return { state: isClosed ? 'closed' : 'sitting' };
    }
  }

  const ids = rows.map((row) => row.question_id);
  const asked = [...rows, ...(await findQuizzesAsking(store, ids))];
  const standings = new Map<string, Standing>();
  // One call at a time, to go easy on the platform.
  for (const quizId of new Set(asked.map((row) => row.quiz_id))) {
    standings.set(quizId, await standingAt(quizId));
  }

  return rows.filter(({ question_id }) => {
    const own = asked
      .filter((row) => row.question_id === question_id)
      .flatMap(({ quiz_id }) => standings.get(quiz_id) ?? []);
    if (own.some(({ state }) => state === 'sitting')) return false;
    return (
      own.every(({ state }) => state === 'closed') ||
      own.some(({ reviewed }) => reviewed?.has(question_id))
    );
  });
}
