import { z } from 'zod';
import { AppError, hasCode } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { Account, StartedAttempt } from '../../platform';
import { Priority, withPriority } from '../../priority';
import { isRefusal } from '../site/refusals';
import { isOpen, isPasswordRefusal, moodleAttempt, preflight, type MoodleAttempt } from './history';
import { explainQuizRefusal, needsPassword, type MoodleQuiz } from './quizzes';
import { aboutQuiz, type AttemptParts, type AttemptReader } from './reading';
import type { AttemptRef } from './records';

/** A refused start is no failure to Moodle: it sends an empty list for the attempt. */
const startReply = z.object({
  attempt: z.union([moodleAttempt, z.tuple([])]),
  warnings: z.array(z.object({ message: z.string() })).default([]),
});
/** An attempt was begun on Moodle's own page in the same moment. */
const ALREADY_BEGUN = ['attemptstillinprogress', 'stateoverdue', 'dmlwriteexception'];

/** With fewer than this beyond the first page, the whole quiz comes about as soon as that page. */
const WORTH_A_FIRST_PAGE = 25;

export function createStarter(parts: AttemptParts, reader: AttemptReader) {
  const { client, quizzes, records, history } = parts;

  function refusal(quiz: string, reasons: string[]): AppError {
    const userMessage = htmlToText(reasons.join(' ')) || undefined;
    return new AppError('start_refused', { userMessage, params: { quiz } });
  }

  /** Checks the password by reading. Asking to start could use up another attempt. */
  async function unlock(
    ref: AttemptRef,
    attempt: MoodleAttempt,
    given: string | undefined,
  ): Promise<void> {
    const stored = (await records.readOpen(ref)).password;
    if (stored && (!given || given === stored)) return;
    if (!given) throw aboutQuiz('quiz_password_needed', ref.quizId);
    try {
      await reader.fetchSlots(ref, attempt, given);
      await records.keepPassword(ref, given);
    } catch (error) {
      if (hasCode(error, 'attempt_closed')) return;
      throw hasCode(error, 'quiz_password_needed')
        ? aboutQuiz('quiz_password_wrong', ref.quizId)
        : error;
    }
  }

  async function begin(
    account: Account,
    quizId: string,
    password: string | undefined,
  ): Promise<MoodleAttempt> {
    const params = { quizid: quizId, preflightdata: preflight(password) };
    try {
      const reply = await client.call(account, 'mod_quiz_start_attempt', params, startReply);
      if ('id' in reply.attempt) return reply.attempt;
      const reasons = reply.warnings.map(({ message }) => message);
      throw refusal(quizId, reasons);
    } catch (error) {
      if (isPasswordRefusal(error)) {
        throw aboutQuiz(password ? 'quiz_password_wrong' : 'quiz_password_needed', quizId);
      }
      if (isRefusal(error, 'noquestionsfound')) {
        throw refusal(quizId, ['This quiz has no questions yet.']);
      }
      if (isRefusal(error, 'nopermissions', 'cannotstartgradesmismatch')) throw refusal(quizId, []);
      if (!isRefusal(error, ...ALREADY_BEGUN)) return explainQuizRefusal(error);
      const open = (await history.list(account, quizId)).find(isOpen);
      if (!open) throw error;
      return open;
    }
  }

  function offerReads(ref: AttemptRef, attempt: MoodleAttempt, quiz: MoodleQuiz): StartedAttempt {
    const id = ref.attemptId;
    if (attempt.state !== 'inprogress') return { id };
    // This student's time is running, so they go ahead of those who have yet to start.
    const read = () =>
      withPriority(Priority.openAttempt, () => reader.readChecked(ref, attempt, quiz));
    const questionsToCome = attempt.layout.slice(1).flat().length;
    const isOnePage = questionsToCome < WORTH_A_FIRST_PAGE || quiz.navmethod === 'sequential';
    if (isOnePage || history.isClosing(attempt)) return { id, read };
    const readFirstPage = async () => ({
      ...(await withPriority(Priority.openAttempt, () => reader.readFirstPage(ref, attempt, quiz))),
      questionsToCome,
    });
    return { id, read, readFirstPage };
  }

  return async function start(
    account: Account,
    quizId: string,
    password?: string,
  ): Promise<StartedAttempt> {
    const [quiz, access, attempts] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.list(account, quizId),
    ]);
    quizzes.refuseUnsupported(account, quiz, access);
    const open = attempts.find(isOpen);
    if (open) {
      const attemptId = String(open.id);
      if (needsPassword(access)) await unlock({ account, quizId, attemptId }, open, password);
      return { id: attemptId };
    }

    // Until a quiz opens, Moodle keeps back some of the rules that were checked above.
    if (access.preventaccessreasons.length > 0 || quiz.navmethod === undefined) {
      throw refusal(quizId, access.preventaccessreasons);
    }
    const attempt = await begin(account, quizId, password);
    const ref = { account, quizId, attemptId: String(attempt.id) };
    await records.noteAttempts(account, quizId, [ref.attemptId]);
    if (password && needsPassword(access)) await records.keepPassword(ref, password);
    await records.forgetUnused();
    return offerReads(ref, attempt, quiz);
  };
}
