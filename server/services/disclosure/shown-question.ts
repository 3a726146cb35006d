import { AttemptState } from '#contract/constants';
import { AppError, hasCode } from '../../errors';
import type { PlatformAttemptSummary, PlatformQuestion } from '../../platforms/platform';
import { findSeenAttempts, type SeenAttempt } from '../../store/seen';
import { findQuizzesLeftOpen } from '../../store/week';
import { isOpen } from '../attempts/present';
import { writeKey, type ShownQuestion } from '../explanations/prompt';
import type { Caller } from '../sessions';
import { casesOf } from './cases';
import type { Sources } from './disclosure';

const MAX_OTHER_QUIZZES = 10;

/**
 * A question as the platform shows it to this student now, key included. The store only says where
 * to look: a review can close, and an attempt can begin or end, on the platform's own pages.
 */
export async function findShownQuestion(
  { store, platform, attempts }: Sources,
  caller: Caller,
  questionId: string,
  attemptId?: string,
): Promise<ShownQuestion> {
  const seen = await findSeenAttempts(store, caller.userId, questionId);

  async function listAttemptsAt(quizId: string): Promise<PlatformAttemptSummary[]> {
    try {
      return await platform.listAttempts(caller.account, quizId);
    } catch (error) {
      if (!isPlatformsNo(error)) throw error;
      // A quiz that is only hidden may come back with its attempt still open.
      const wasOpen = (attempt: SeenAttempt) =>
        attempt.quizId === quizId && attempt.state === AttemptState.inProgress;
      if (seen.some(wasOpen) && !hasCode(error, 'not_found')) throw stillOpen();
      return [];
    }
  }

  /** Null if the platform won't show the attempt. */
  function readAttempt(id: string) {
    return attempts.read(caller, id).catch((error: unknown) => {
      if (isPlatformsNo(error)) return null;
      throw error;
    });
  }

  async function mayHoldQuestion({ id }: PlatformAttemptSummary): Promise<boolean> {
    if (seen.some((attempt) => attempt.attemptId === id)) return true;
    const attempt = await readAttempt(id);
    if (!attempt?.questions.length || attempt.paging) return true;
    // A question may be waiting behind the one before it, or be drawn by a Redo.
    return attempt.questions.some(
      (one) => one.id === questionId || one.state === 'notReached' || one.behaviour?.actions.length,
    );
  }

  /** Quizzes can share a question, and each draws a variant of its own. */
  async function isVariantOpenElsewhere({ formerId }: PlatformQuestion): Promise<boolean> {
    if (formerId === undefined) return false;
    for (const quizId of await findQuizzesLeftOpen(store, caller.userId, MAX_OTHER_QUIZZES)) {
      const open = (await listAttemptsAt(quizId)).find(isOpen);
      const attempt = open && (await readAttempt(open.id));
      if (attempt?.questions.some((one) => one.formerId === formerId)) return true;
    }
    return false;
  }

  const quizIds = [...new Set(seen.map(({ quizId }) => quizId))];
  const current = (await Promise.all(quizIds.map(listAttemptsAt))).flat();
  for (const attempt of current.filter(isOpen)) {
    if (await mayHoldQuestion(attempt)) throw stillOpen();
  }

  const reviewed = seen
    .map((attempt) => attempt.attemptId)
    .filter((id) => attemptId === undefined || id === attemptId)
    .find((id) => current.some((attempt) => attempt.id === id && attempt.reviewable));
  const review = reviewed === undefined ? null : await readAttempt(reviewed);
  const questions = review?.questions ?? [];
  const index = questions.findIndex(({ id }) => id === questionId);
  const question = questions[index];
  // An open attempt may hold another variant, which this one's working would give away.
  if (question?.isVariant && (current.some(isOpen) || (await isVariantOpenElsewhere(question)))) {
    throw stillOpen();
  }
  const present = question?.isKeyWithdrawn ? undefined : (question?.corrected ?? question);
  const shown = present?.review && { ...present, ...present.review };
  if (!shown || !writeKey(shown)) throw new AppError('explanation_not_allowed');
  return { ...shown, caseHtml: casesOf(questions)[index]?.map(({ stemHtml }) => stemHtml) };
}

/** The platform's "no", as opposed to its being down or having ended the session. */
function isPlatformsNo(error: unknown): boolean {
  return error instanceof AppError && error.status < 500 && error.code !== 'session_ended';
}

function stillOpen(): AppError {
  return new AppError('explanation_not_allowed', {
    userMessage: 'This question is in an attempt that you have open. Finish that attempt first.',
    params: { reason: 'openAttempt' },
  });
}
