import { z } from 'zod';
import { AppError, hasCode } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { AttemptPage, PlatformAttempt } from '../../platform';
import { Priority, withPriority } from '../../priority';
import type { Layout } from '../questions/layout';
import { moodleQuestion, readQuestions, type Slot } from '../questions/read-question';
import type { MoodleClient } from '../site/client';
import { Withdrawn } from '../site/dispatcher';
import { cleanHtml } from '../site/html';
import { isRefusal } from '../site/refusals';
import { keepChoiceIds } from './choice-ids';
import {
  isOpen,
  isPasswordRefusal,
  preflight,
  type AttemptHistory,
  type MoodleAttempt,
} from './history';
import type { MoodleQuiz, MoodleQuizzes } from './quizzes';
import type { AttemptRecords, AttemptRef } from './records';
import { isReviewRefusal, type Summaries } from './summaries';

const questionList = z.object({ questions: z.array(moodleQuestion) });
const review = questionList.extend({
  additionaldata: z.array(z.object({ id: z.string(), content: z.string() })).default([]),
});

export interface AttemptParts {
  client: MoodleClient;
  quizzes: MoodleQuizzes;
  records: AttemptRecords;
  history: AttemptHistory;
  summaries: Summaries;
}

export function aboutQuiz(
  code: 'attempt_closed' | 'attempt_overdue' | 'quiz_password_needed' | 'quiz_password_wrong',
  quiz: string,
): AppError {
  return new AppError(code, { params: { quiz } });
}

export type AttemptReader = ReturnType<typeof createReader>;

export function createReader({ client, quizzes, records, history, summaries }: AttemptParts) {
  const siteUrl = client.url;

  /** Every page's questions in one call. Moodle checks the password and the rules as it answers. */
  async function fetchSlots(
    ref: AttemptRef,
    { layout }: MoodleAttempt,
    password: string | null,
    unless?: () => boolean,
  ): Promise<Slot[]> {
    const { account, attemptId } = ref;
    const params = { attemptid: attemptId, preflightdata: preflight(password) };
    try {
      const reply = await client.call(
        account,
        'mod_quiz_get_attempt_summary',
        params,
        questionList,
        unless,
      );
      return readQuestions(reply.questions, { siteUrl, attemptId, isOpen: true, layout });
    } catch (error) {
      return explainReadRefusal(ref, error);
    }
  }

  async function explainReadRefusal(ref: AttemptRef, error: unknown): Promise<never> {
    const { account, quizId } = ref;
    if (isPasswordRefusal(error)) throw aboutQuiz('quiz_password_needed', quizId);
    if (!isRefusal(error, 'attemptalreadyclosed', 'attempterror')) throw error;
    if (!isOpen(await history.find(ref))) throw aboutQuiz('attempt_closed', quizId);
    const { preventaccessreasons } = await quizzes.readAccess(account, quizId);
    const userMessage = htmlToText(preventaccessreasons.join(' ')) || undefined;
    throw new AppError('activity_unavailable', { userMessage, params: { quiz: quizId } });
  }

  async function readDeadline(ref: AttemptRef, quiz: MoodleQuiz, unless: () => boolean) {
    if (!quiz.timelimit && !quiz.timeclose) return null;
    const { endtime } = await history.readAttemptAccess(
      ref.account,
      ref.quizId,
      ref.attemptId,
      unless,
    );
    return endtime ? client.clock.toLocal(endtime) : null;
  }

  async function readOpen(ref: AttemptRef, attempt: MoodleAttempt, quiz: MoodleQuiz) {
    const known = await records.readSlots(ref);
    // Around the deadline the records have to do, since asking Moodle could end the attempt.
    const isTooLate = () => known.length > 0 && history.isClosing(attempt);
    try {
      // The quick call goes first, though on a busy site even that may use up the time left.
      const deadline = await readDeadline(ref, quiz, isTooLate);
      const { password } = await records.readOpen(ref);
      const slots = keepChoiceIds(known, await fetchSlots(ref, attempt, password, isTooLate));
      await records.replaceSlots(ref, slots, deadline);
      return { slots, deadline };
    } catch (error) {
      if (!(error instanceof Withdrawn)) throw error;
      return { slots: known, deadline: client.clock.toLocal(attempt.timecheckstate ?? 0) };
    }
  }

  async function readEnded(ref: AttemptRef, attempt: MoodleAttempt, quiz: MoodleQuiz) {
    const { account, attemptId } = ref;
    const shown = await client
      .call(account, 'mod_quiz_get_attempt_review', { attemptid: attemptId }, review)
      .catch((error: unknown) => {
        if (isReviewRefusal(error)) return null;
        throw error;
      });
    const setting = { siteUrl, attemptId, isOpen: false, layout: attempt.layout };
    const feedback = shown?.additionaldata.find(({ id }) => id === 'feedback');
    return {
      ...summaries.summarise(attempt, quiz, shown !== null),
      deadline: null,
      feedbackHtml: cleanHtml(feedback?.content, client.url),
      questions: readQuestions(shown?.questions ?? [], setting).map(({ question }) => question),
    };
  }

  /** The attempt as Moodle has it now. Reading an open one also brings its records up to date. */
  async function read(ref: AttemptRef): Promise<PlatformAttempt> {
    // Whoever asked, even in the background, the attempt's saves wait until this is done.
    return (await records.hasOpen(ref))
      ? withPriority(Priority.openAttempt, () => checkAndRead(ref))
      : checkAndRead(ref);
  }

  async function checkAndRead(ref: AttemptRef): Promise<PlatformAttempt> {
    const [quiz, attempt] = await Promise.all([
      quizzes.readSettings(ref.account, ref.quizId),
      history.find(ref),
    ]);
    if (!isOpen(attempt)) return readEnded(ref, attempt, quiz);
    quizzes.refuseUnsupported(ref.account, quiz, await quizzes.readAccess(ref.account, ref.quizId));
    return readChecked(ref, attempt, quiz);
  }

  /** An attempt that was open a moment ago, at a quiz whose rules the portal can follow. */
  async function readChecked(
    ref: AttemptRef,
    attempt: MoodleAttempt,
    quiz: MoodleQuiz,
  ): Promise<PlatformAttempt> {
    try {
      const { slots, deadline } = await readOpen(ref, attempt, quiz);
      // Reading it may be what made it overdue.
      const current = history.msLeft(attempt) > 0 ? attempt : await history.find(ref);
      if (!isOpen(current)) return await readEnded(ref, current, quiz);
      return {
        ...summaries.summarise(current, quiz, false),
        deadline,
        feedbackHtml: '',
        questions: slots.map(({ question }) => question),
      };
    } catch (error) {
      if (!hasCode(error, 'attempt_closed')) throw error;
      return readEnded(ref, await history.find(ref), quiz);
    }
  }

  async function fetchPage(
    ref: AttemptRef,
    { layout }: MoodleAttempt,
    page: number,
    unless?: () => boolean,
  ) {
    const { account, attemptId } = ref;
    const preflightdata = preflight((await records.readOpen(ref)).password);
    const params = { attemptid: attemptId, page, preflightdata };
    const reply = await client.call(
      account,
      'mod_quiz_get_attempt_data',
      params,
      questionList,
      unless,
    );
    return readQuestions(reply.questions, { siteUrl, attemptId, isOpen: true, layout });
  }

  /** The page that `pageIn` picks. Like any read, it brings the records of its slots up to date. */
  async function readPage(
    ref: AttemptRef,
    pageIn: (layout: Layout) => number,
  ): Promise<AttemptPage> {
    const { account, quizId } = ref;
    const [quiz, access, attempt] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.find(ref),
    ]);
    if (!isOpen(attempt)) throw aboutQuiz('attempt_closed', quizId);
    quizzes.refuseUnsupported(account, quiz, access);
    const page = pageIn(attempt.layout);
    if (!attempt.layout[page]) throw new AppError('not_found');
    // Around the deadline, asking Moodle could end the attempt.
    const isTooLate = () => attempt.state === 'overdue' || history.isClosing(attempt);
    const fresh = await fetchPage(ref, attempt, page, isTooLate).catch((error: unknown) => {
      if (error instanceof Withdrawn) throw aboutQuiz('attempt_overdue', quizId);
      return explainReadRefusal(ref, error);
    });
    const slots = keepChoiceIds(await records.readSlots(ref), fresh);
    await records.updateSlots(ref, slots);
    return { questions: slots.map(({ question }) => question), pageCount: attempt.layout.length };
  }

  async function readFirstPage(
    ref: AttemptRef,
    attempt: MoodleAttempt,
    quiz: MoodleQuiz,
  ): Promise<PlatformAttempt> {
    const slots = await fetchPage(ref, attempt, 0);
    return {
      ...summaries.summarise(attempt, quiz, false),
      deadline: attempt.timecheckstate ? client.clock.toLocal(attempt.timecheckstate) : null,
      feedbackHtml: '',
      questions: slots.map(({ question }) => question),
    };
  }

  return { read, readChecked, readPage, readFirstPage, fetchSlots };
}
