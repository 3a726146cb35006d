import { z } from 'zod';
import type { Account, PlatformAttemptSummary, ReviewTerms } from '../../platform';
import type { MoodleClient } from '../site/client';
import { isRefusal } from '../site/refusals';
import { isOpen, type MoodleAttempt } from './history';
import type { MoodleQuiz } from './quizzes';

/** The bits of a review option, each for one stage in the life of an ended attempt. */
const Stage = { justFinished: 0x1000, quizOpen: 0x100, quizClosed: 0x10 };
const JUST_FINISHED_MS = 120_000;
const REVIEW_OPTIONS = [
  'reviewattempt',
  'reviewcorrectness',
  'reviewmarks',
  'reviewmaxmarks',
  'reviewspecificfeedback',
  'reviewgeneralfeedback',
  'reviewrightanswer',
  'reviewoverallfeedback',
] as const;

const statuses = {
  notstarted: 'inProgress',
  inprogress: 'inProgress',
  overdue: 'overdue',
  submitted: 'finished',
  finished: 'finished',
  abandoned: 'abandoned',
} as const;

export function isReviewRefusal(error: unknown): boolean {
  return isRefusal(error, 'noreview', 'attemptclosed', 'nopermissions');
}

export type Summaries = ReturnType<typeof createSummaries>;

export function createSummaries(client: MoodleClient) {
  function stageOf(attempt: MoodleAttempt, { timeclose }: MoodleQuiz): number {
    const msSince = (seconds: number) => Date.now() - client.clock.toLocal(seconds);
    if (timeclose && msSince(timeclose) >= 0) return Stage.quizClosed;
    const isRecent = msSince(attempt.timefinish ?? 0) < JUST_FINISHED_MS;
    return isRecent ? Stage.justFinished : Stage.quizOpen;
  }

  function termsOf(attempt: MoodleAttempt, quiz: MoodleQuiz): ReviewTerms {
    const stage = stageOf(attempt, quiz);
    // No stage follows this one, so it does not matter that a closed quiz keeps its options back.
    if (stage === Stage.quizClosed) return { isLasting: true, scope: null, changesAt: null };

    const calmsAt = client.clock.toLocal(attempt.timefinish ?? 0) + JUST_FINISHED_MS;
    const closesAt = quiz.timeclose ? client.clock.toLocal(quiz.timeclose) : Infinity;
    const ahead = [
      { stage: Stage.quizOpen, at: stage === Stage.justFinished ? calmsAt : Infinity },
      { stage: Stage.quizClosed, at: closesAt },
    ].filter(({ at }) => at <= closesAt && Number.isFinite(at));
    if (quiz.reviewattempt === undefined) {
      return { isLasting: false, scope: null, changesAt: ahead[0]?.at ?? null };
    }

    const shownIn = (bit: number) => REVIEW_OPTIONS.filter((name) => (quiz[name] ?? 0) & bit);
    const shown = shownIn(stage);
    const loss = ahead.find((next) => shown.some((name) => !shownIn(next.stage).includes(name)));
    return { isLasting: !loss, scope: shown.join(' '), changesAt: loss?.at ?? null };
  }

  /** From the list of attempts, which hides marks. A review's own `grade` does not. */
  function gradeOf(attempt: MoodleAttempt, quiz: MoodleQuiz): number | null {
    const { sumgrades = null, state } = attempt;
    const isHidden = quiz.reviewmarks !== undefined && !(quiz.reviewmarks & stageOf(attempt, quiz));
    if (state !== 'finished' || sumgrades === null || isHidden) return null;
    if (quiz.sumgrades <= 0 || quiz.grade <= 0) return null;
    const scale = 10 ** quiz.decimalpoints;
    const scaled = ((sumgrades * quiz.grade) / quiz.sumgrades) * scale;
    // As Moodle rounds: a half goes away from zero, even if binary fractions put it just below.
    return (Math.sign(scaled) * Math.round(Math.abs(scaled) + 1e-7)) / scale;
  }

  function deadlineOf({ state, timestart, timecheckstate }: MoodleAttempt, quiz: MoodleQuiz) {
    if (state === 'inprogress') return timecheckstate ? client.clock.toLocal(timecheckstate) : null;
    // An overdue attempt's `timecheckstate` is the end of its grace period.
    const ends = [quiz.timelimit && (timestart ?? 0) + quiz.timelimit, quiz.timeclose].filter(
      Boolean,
    );
    return state === 'overdue' && ends.length > 0 ? client.clock.toLocal(Math.min(...ends)) : null;
  }

  function summarise(attempt: MoodleAttempt, quiz: MoodleQuiz, reviewable: boolean) {
    return {
      id: String(attempt.id),
      quizId: String(attempt.quiz),
      number: attempt.attempt,
      status: statuses[attempt.state],
      grade: gradeOf(attempt, quiz),
      maxGrade: quiz.grade,
      startedAt: (attempt.timestart ?? 0) * 1000,
      finishedAt: attempt.timefinish ? attempt.timefinish * 1000 : null,
      deadline: deadlineOf(attempt, quiz),
      reviewable,
      reviewTerms: reviewable ? termsOf(attempt, quiz) : null,
    } satisfies PlatformAttemptSummary;
  }

  async function canReview(account: Account, { id }: MoodleAttempt): Promise<boolean> {
    try {
      const params = { attemptid: id, page: 0 };
      await client.call(account, 'mod_quiz_get_attempt_review', params, z.unknown());
      return true;
    } catch (error) {
      if (isReviewRefusal(error)) return false;
      throw error;
    }
  }

  async function summariseAll(account: Account, attempts: MoodleAttempt[], quiz: MoodleQuiz) {
    // A closed quiz does not tell its review options, so one review is tried for each stage.
    const allowed = new Map<number, boolean>();
    for (const attempt of attempts.filter((one) => !isOpen(one))) {
      const stage = stageOf(attempt, quiz);
      if (quiz.reviewattempt !== undefined) allowed.set(stage, (quiz.reviewattempt & stage) !== 0);
      else if (!allowed.has(stage)) allowed.set(stage, await canReview(account, attempt));
    }
    return attempts.map((attempt) =>
      summarise(attempt, quiz, !isOpen(attempt) && allowed.get(stageOf(attempt, quiz)) === true),
    );
  }

  return { summarise, summariseAll };
}
