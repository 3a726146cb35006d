import type { OpenAttempt } from '#contract/week';
import { htmlToText } from '../../../html/text';
import type { Account } from '../../platform';
import type { AttemptRecords } from '../attempts/records';
import type { MoodleClock } from '../site/clock';
import { nullIfRefused, type Reads } from './reads';
import type { DatedQuiz } from './replies';
import { isUnderWay } from './work';

/** Moodle lists attempts only quiz by quiz, so one begun on its pages is sought in this many. */
const MAX_GUESSES = 30;

export function createOpenAttempts(reads: Reads, records: AttemptRecords, clock: MoodleClock) {
  /** Listing never ends an attempt, so one whose time is up may still seem to be under way. */
  async function openAt(account: Account, quiz: DatedQuiz) {
    const attempt = (await reads.attempts(account, quiz.id).catch(nullIfRefused))?.find(isUnderWay);
    if (!attempt) return [];
    const deadline = attempt.timecheckstate ? clock.toLocal(attempt.timecheckstate) : null;
    if (Date.now() > (deadline ?? Infinity)) return [];
    // Opening it then needs no search for its quiz.
    await records.noteAttempts(account, String(quiz.id), [String(attempt.id)]);
    return [{ quiz, attempt, deadline }];
  }

  return async function listOpenAttempts(
    account: Account,
    likely: string[],
  ): Promise<OpenAttempt[]> {
    const [own, quizzes] = await Promise.all([
      reads.ownCourses(account),
      reads.quizzes(account),
      reads.attemptListFunction(account),
    ]);
    const now = Date.now() / 1000;
    const closing = ({ timeclose }: DatedQuiz) => timeclose || Number.MAX_SAFE_INTEGER;
    const guesses = quizzes
      .filter((quiz) => quiz.timeopen <= now && now < closing(quiz))
      .sort((a, b) => closing(a) - closing(b) || b.id - a.id)
      .slice(0, MAX_GUESSES);
    const tried = quizzes.filter(
      (quiz) => guesses.includes(quiz) || likely.includes(String(quiz.id)),
    );
    const found = await Promise.all(tried.map((quiz) => openAt(account, quiz)));
    return found.flat().map(({ quiz, attempt, deadline }) => ({
      _id: String(attempt.id),
      quiz: String(quiz.id),
      quizName: htmlToText(quiz.name),
      course: String(quiz.course),
      courseName: htmlToText(own.find(({ id }) => id === quiz.course)?.fullname ?? ''),
      startedAt: attempt.timestart * 1000,
      deadline,
    }));
  };
}
