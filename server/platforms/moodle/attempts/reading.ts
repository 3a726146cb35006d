import { z } from 'zod';
import { BEHAVIOUR_LEVEL, rulesAbove } from '#contract/quizzes';
import { AppError, hasCode } from '../../../errors';
import { htmlToText } from '../../../html/text';
import { slotClosed } from '../../check-answer';
import type { PlatformAttempt } from '../../platform';
import { Priority, withPriority } from '../../priority';
import { pageOf } from '../questions/layout';
import { moodleQuestion, readQuestions, type Slot } from '../questions/read-question';
import type { MoodleClient } from '../site/client';
import { Withdrawn } from '../site/dispatcher';
import { cleanHtml } from '../site/html';
import { isRefusal } from '../site/refusals';
import { keepChoiceIds } from './choice-ids';
import {
  isOpen,
  isPasswordRefusal,
  OUT_OF_SEQUENCE,
  preflight,
  type AttemptHistory,
  type MoodleAttempt,
} from './history';
import { followedRules, type MoodleQuiz, type MoodleQuizzes } from './quizzes';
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
      return explainRefusal(ref, error);
    }
  }

  async function explainRefusal(ref: AttemptRef, error: unknown): Promise<never> {
    const { account, quizId } = ref;
    if (isPasswordRefusal(error)) throw aboutQuiz('quiz_password_needed', quizId);
    if (isRefusal(error, 'stateoverdue')) throw aboutQuiz('attempt_overdue', quizId);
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

  /** A sequential attempt's current page, and perhaps others with it. */
  async function fetchCurrent(ref: AttemptRef, attempt: MoodleAttempt, unless: () => boolean) {
    try {
      return await fetchPage(ref, attempt, attempt.currentpage, unless);
    } catch (error) {
      // Moodle's own page has just turned it.
      if (isRefusal(error, OUT_OF_SEQUENCE)) throw new AppError('attempt_busy');
      if (!isRefusal(error, 'stateoverdue')) return explainRefusal(ref, error);
      return fetchSlots(ref, attempt, (await records.readOpen(ref)).password, unless);
    }
  }

  async function readOpen(ref: AttemptRef, attempt: MoodleAttempt, quiz: MoodleQuiz) {
    const { layout, currentpage: page } = attempt;
    const known = await records.readSlots(ref);
    const stored = await records.readOpen(ref);
    const isSequential = quiz.navmethod ? quiz.navmethod === 'sequential' : stored.isSequential;
    const paging = isSequential ? { page, pageCount: layout.length } : undefined;
    const isShown = ({ question }: Slot) => !paging || pageOf(layout, question.slot) === page;
    // Around the deadline the records have to do, since asking Moodle could end the attempt.
    const isTooLate = () => known.length > 0 && history.isClosing(attempt);
    try {
      // The quick call goes first, though on a busy site even that may use up the time left.
      const deadline = await readDeadline(ref, quiz, isTooLate);
      const fresh = await (isSequential
        ? fetchCurrent(ref, attempt, isTooLate)
        : fetchSlots(ref, attempt, stored.password, isTooLate));
      const slots = keepChoiceIds(known, fresh.filter(isShown));
      const isPlain = followedRules(quiz).length === 0 && !slots.some(hasBehaviour);
      const apiLevel = isPlain ? 0 : BEHAVIOUR_LEVEL;
      await records.replaceSlots(ref, slots, { deadline, apiLevel, isSequential });
      return { slots, deadline, paging };
    } catch (error) {
      if (!(error instanceof Withdrawn)) throw error;
      const deadline = client.clock.toLocal(attempt.timecheckstate ?? 0);
      return { slots: known.filter(isShown), deadline, paging };
    }
  }

  /** An attempt keeps the behaviour that it began with, whatever its quiz prefers by now. */
  function questionsFor({ account }: AttemptRef, quiz: MoodleQuiz, slots: Slot[]) {
    const rules = slots.some(hasBehaviour) ? ['immediateFeedback' as const] : [];
    quizzes.refuseFor(quiz, rulesAbove(account.apiLevel, rules));
    return slots.map(({ question }) => question);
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
    const questions = readQuestions(shown?.questions ?? [], setting)
      .map(({ question }) => question)
      .filter(({ state }) => state === 'checked');
    // Of a sequential attempt, the web service gives the pages reached, or before 4.4 only the last.
    const missing = shown ? attempt.layout.flat().length - questions.length : 0;
    const link = `${siteUrl}/mod/quiz/review.php?attempt=${attemptId}`;
    return {
      ...summaries.summarise(attempt, quiz, shown !== null),
      feedbackHtml: cleanHtml(feedback?.content, client.url),
      questions,
      partialReview: missing > 0 ? { missing, link } : undefined,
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
      const { slots, deadline, paging } = await readOpen(ref, attempt, quiz);
      // Reading it may be what made it overdue.
      const current = history.msLeft(attempt) > 0 ? attempt : await history.find(ref);
      if (!isOpen(current)) return await readEnded(ref, current, quiz);
      return {
        ...summaries.summarise(current, quiz, false),
        deadline,
        feedbackHtml: '',
        questions: questionsFor(ref, quiz, slots),
        paging,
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
    justChecked?: number,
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
    return readQuestions(reply.questions, {
      siteUrl,
      attemptId,
      isOpen: true,
      layout,
      justChecked,
    });
  }

  /** One slot, and the next if that may wait for it. Like any read, it updates their records. */
  async function readSlot(
    ref: AttemptRef,
    position: number,
    isJustChecked = false,
  ): Promise<PlatformAttempt> {
    const { account, quizId } = ref;
    const [quiz, access, attempt] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.find(ref),
    ]);
    if (!isOpen(attempt)) throw aboutQuiz('attempt_closed', quizId);
    quizzes.refuseUnsupported(account, quiz, access);
    const { layout, currentpage } = attempt;
    const isSequential = quiz.navmethod === 'sequential';
    if (pageOf(layout, position) < 0) throw new AppError('not_found');
    if (isSequential && pageOf(layout, position) !== currentpage) throw slotClosed(position);

    const known = await records.readSlots(ref, [position, position + 1]);
    const next = known.find(({ question }) => question.slot > position)?.question;
    const mayWait = next && !isSequential && (next.state === 'notReached' || quiz.canredoquestions);
    const wanted = mayWait ? [position, next.slot] : [position];
    // Around the deadline, asking Moodle could end the attempt.
    const isTooLate = () => attempt.state === 'overdue' || history.isClosing(attempt);
    const pages = [...new Set(wanted.map((one) => pageOf(layout, one)))];
    const fresh = await Promise.all(
      pages.map((page) =>
        fetchPage(ref, attempt, page, isTooLate, isJustChecked ? position : undefined),
      ),
    ).catch((error: unknown) => {
      if (error instanceof Withdrawn) throw aboutQuiz('attempt_overdue', quizId);
      if (isRefusal(error, OUT_OF_SEQUENCE)) throw slotClosed(position);
      return explainRefusal(ref, error);
    });
    const isWanted = ({ question }: Slot) => wanted.includes(question.slot);
    const slots = keepChoiceIds(known, fresh.flat().filter(isWanted));
    // A command needs the slot's record, which only a whole read makes.
    if (known[0]?.question.slot !== position) await readChecked(ref, attempt, quiz);
    await records.updateSlots(ref, slots);
    const questions = questionsFor(ref, quiz, slots);
    return { ...summaries.summarise(attempt, quiz, false), feedbackHtml: '', questions };
  }

  async function readFirstPage(
    ref: AttemptRef,
    attempt: MoodleAttempt,
    quiz: MoodleQuiz,
  ): Promise<PlatformAttempt> {
    const slots = await fetchPage(ref, attempt, 0);
    return {
      ...summaries.summarise(attempt, quiz, false),
      feedbackHtml: '',
      questions: slots.map(({ question }) => question),
    };
  }

  return { read, readChecked, readSlot, readFirstPage, fetchSlots, explainRefusal };
}

function hasBehaviour({ question }: Slot): boolean {
  return question.behaviour !== undefined;
}
