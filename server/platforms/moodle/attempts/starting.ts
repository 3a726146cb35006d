import { z } from 'zod';
import { AppError, hasCode } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { Account } from '../../platform';
import { isRefusal } from '../site/refusals';
import { isOpen, isPasswordRefusal, preflight } from './history';
import { explainQuizRefusal, needsPassword } from './quizzes';
import { aboutQuiz, type AttemptParts, type AttemptReader } from './reading';
import type { AttemptRef } from './records';

/** A refused start is no failure to Moodle: it sends an empty list for the attempt. */
const startReply = z.object({
  attempt: z.union([z.object({ id: z.number() }), z.tuple([])]),
  warnings: z.array(z.object({ message: z.string() })).default([]),
});
/** An attempt was begun on Moodle's own page in the same moment. */
const ALREADY_BEGUN = ['attemptstillinprogress', 'stateoverdue', 'dmlwriteexception'];

export function createStarter(parts: AttemptParts, reader: AttemptReader) {
  const { client, quizzes, records, history } = parts;

  function refusal(quiz: string, reasons: string[]): AppError {
    const userMessage = htmlToText(reasons.join(' ')) || undefined;
    return new AppError('start_refused', { userMessage, params: { quiz } });
  }

  /** Checks the password by reading. Asking to start could use up another attempt. */
  async function unlock(ref: AttemptRef, given: string | undefined): Promise<void> {
    const held = (await records.readOpen(ref)).password;
    if (held && (!given || given === held)) return;
    if (!given) throw aboutQuiz('quiz_password_needed', ref.quizId);
    try {
      await reader.fetchSlots(ref, given);
      await records.keepPassword(ref, given);
    } catch (error) {
      if (hasCode(error, 'attempt_closed')) return;
      throw hasCode(error, 'quiz_password_needed')
        ? aboutQuiz('quiz_password_wrong', ref.quizId)
        : error;
    }
  }

  async function begin(account: Account, quizId: string, password: string | undefined) {
    const params = { quizid: quizId, preflightdata: preflight(password) };
    try {
      const reply = await client.call(account, 'mod_quiz_start_attempt', params, startReply);
      if ('id' in reply.attempt) return String(reply.attempt.id);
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
      return String(open.id);
    }
  }

  return async function start(account: Account, quizId: string, password?: string) {
    const [quiz, access, attempts] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.list(account, quizId),
    ]);
    quizzes.refuseUnsupported(quiz, access);
    const open = attempts.find(isOpen);
    if (open) {
      const attemptId = String(open.id);
      if (needsPassword(access)) await unlock({ account, quizId, attemptId }, password);
      return attemptId;
    }

    // Until a quiz opens, Moodle keeps back some of the rules that were checked above.
    if (access.preventaccessreasons.length > 0 || quiz.navmethod === undefined) {
      throw refusal(quizId, access.preventaccessreasons);
    }
    const attemptId = await begin(account, quizId, password);
    await records.noteAttempts(account, quizId, [attemptId]);
    if (password && needsPassword(access)) {
      await records.keepPassword({ account, quizId, attemptId }, password);
    }
    await records.forgetUnused();
    return attemptId;
  };
}
