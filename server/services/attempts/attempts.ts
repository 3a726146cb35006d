import { isSameAnswer } from '#contract/answers';
import type {
  AnswerUpdate,
  Attempt,
  AttemptSummary,
  FinishRequest,
  SavedAnswer,
  StartRequest,
} from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { AppError, hasCode } from '../../errors';
import { slotClosed } from '../../platforms/check-answer';
import type { FirstPage, PlatformAttempt, PlatformAttempts } from '../../platforms/platform';
import type { PlatformQuestion } from '../../platforms/platform';
import { digest } from '../../security/digest';
import type { Locks } from '../../store/locks';
import { readRevisions, writeRevisions } from '../../store/revisions';
import { findRetried, noteRetried } from '../../store/steps';
import type { Store } from '../../store/store';
import type { Caller } from '../sessions';
import { carryOver } from './carry-over';
import { createCommands } from './commands';
import { withIdsAsSubmitted } from './corrected-choices';
import { createLedger, keyOf, requireOpen, urgently } from './ledger';
import { isOpen, presentSummary } from './present';
import { isRepeat, judgeUpdate, refuseStaleUpdates } from './revision-rules';

/** More than the clocks of the app, this server and the platform can disagree by. */
const CLEARLY_AHEAD_MS = 5000;

interface Dependencies {
  store: Store;
  locks: Locks;
  platform: PlatformAttempts;
  logError: (error: unknown) => void;
}

export type AttemptService = ReturnType<typeof createAttemptService>;

export function createAttemptService({ store, locks, platform, logError }: Dependencies) {
  const ledger = createLedger(store, locks, logError);
  const { inTurn, reconcile, present } = ledger;

  function startingAlone<Result>({ userId }: Caller, quizId: string, work: () => Promise<Result>) {
    return locks.hold(`start:${digest(userId, quizId)}`, work);
  }

  async function presentFirstPage(caller: Caller, source: FirstPage): Promise<Attempt> {
    const attempt = await present(caller, source);
    const { questionsToCome } = source;
    return attempt.state === AttemptState.inProgress ? { ...attempt, questionsToCome } : attempt;
  }

  /** The platform's own view of an attempt, for other services. */
  function read(caller: Caller, id: string): Promise<PlatformAttempt> {
    return inTurn(caller, id, () => platform.getAttempt(caller.account, id));
  }

  function get(caller: Caller, id: string): Promise<Attempt> {
    return inTurn(caller, id, async () =>
      present(caller, await platform.getAttempt(caller.account, id)),
    );
  }

  async function list(caller: Caller, quizId: string): Promise<AttemptSummary[]> {
    const attempts = await platform.listAttempts(caller.account, quizId);
    return attempts.map((attempt) => ({
      ...presentSummary(attempt, caller.userId),
      ...(isOpen(attempt) && { deadline: attempt.deadline }),
    }));
  }

  function start(
    caller: Caller,
    { quiz, password }: StartRequest,
    onFirstPage?: (partial: Attempt) => void,
  ): Promise<Attempt> {
    return startingAlone(caller, quiz, async () => {
      const started = await platform.startAttempt(caller.account, quiz, password);
      return inTurn(caller, started.id, async () => {
        // It only saves time, so the whole attempt is left to meet any failure.
        const early = onFirstPage && started.readFirstPage?.().catch(() => null);
        const whole = started.read?.() ?? platform.getAttempt(caller.account, started.id);
        const wholeArrived = whole.then(() => null).catch(() => null);
        const firstPage = await Promise.race([early, wholeArrived]);
        if (firstPage) onFirstPage?.(await presentFirstPage(caller, firstPage));
        return present(caller, await whole);
      });
    });
  }

  /** Whether there was anything to carry over. */
  async function carry(caller: Caller, reviewed: PlatformQuestion[], into: PlatformAttempt) {
    // An attempt keeps the behaviour that it began with, so only the last may ask for certainty.
    const asks = (slot: number) =>
      into.questions.find((one) => one.slot === slot)?.behaviour?.asksCertainty;
    const answers = carryOver(reviewed, into.questions).map(({ slot, answer }) => ({
      slot,
      answer: asks(slot) ? answer : { ...answer, certainty: undefined },
    }));
    if (answers.length === 0) return false;
    await urgently(() => platform.saveAnswers(caller.account, into.id, answers));
    return true;
  }

  /** Asked again while its attempt is open, it fills in whatever the first call could not. */
  function retryMistakes(caller: Caller, { quiz, password }: StartRequest): Promise<Attempt> {
    return startingAlone(caller, quiz, async () => {
      const attempts = await platform.listAttempts(caller.account, quiz);
      const last = attempts.findLast((attempt) => !isOpen(attempt));
      // Read before starting, since a platform may hide old reviews during an attempt.
      const reviewed = last?.reviewable ? (await read(caller, last.id)).questions : [];
      const { id } = await platform.startAttempt(caller.account, quiz, password);
      await inTurn(caller, id, async () => {
        if (!last || reviewed.length === 0) return;
        const fresh = await platform.getAttempt(caller.account, id);
        if (fresh.paging) await noteRetried(store, keyOf(caller, id), last.id);
        await carry(caller, reviewed, fresh);
      }).catch((cause: unknown) => {
        throw hasCode(cause, 'session_ended')
          ? cause
          : new AppError('carry_over_failed', { cause });
      });
      return get(caller, id);
    });
  }

  /** A retry of a sequential quiz gets its right answers a page at a time. */
  async function fillPage(caller: Caller, attempt: PlatformAttempt): Promise<PlatformAttempt> {
    const sourceId = await findRetried(store, keyOf(caller, attempt.id));
    if (sourceId === undefined) return attempt;
    // The page has been turned whatever happens here, and the student can answer it.
    const hasChanged = await read(caller, sourceId)
      .then(({ questions }) => carry(caller, questions, attempt))
      .catch((error: unknown) => {
        logError(error);
        return true;
      });
    return hasChanged ? platform.getAttempt(caller.account, attempt.id) : attempt;
  }

  function save(caller: Caller, id: string, update: AnswerUpdate): Promise<SavedAnswer> {
    const { slot, update: answer, writeId = null } = update;
    const key = keyOf(caller, id);
    return inTurn(caller, id, async () => {
      let stored = (await readRevisions(store, key, slot)).get(slot);
      if (stored && judgeUpdate(update, stored) !== 'fresh') {
        if (isRepeat(update, stored)) return { slot, revision: stored.revision };
        // The record may be behind: a save can reach the platform and be cut off before it is noted.
        const current = await urgently(() => platform.getAttempt(caller.account, id));
        const { revisions, steps } = await reconcile(key, current);
        stored = revisions.get(slot) ?? stored;
        if ((update.revision ?? Infinity) < (steps.get(slot)?.first_revision ?? 0)) {
          throw slotClosed(slot);
        }
        if (isSameAnswer(answer, stored.answer)) return { slot, revision: stored.revision };
        // Choosing between two answers is pointless once another device has submitted.
        requireOpen(current);
        if (!takesAnswer(current, slot)) throw slotClosed(slot);
        refuseStaleUpdates([update], revisions);
      }

      const replaces = update.revision === undefined ? undefined : (stored?.answer ?? null);
      try {
        await urgently(() =>
          platform.saveAnswers(caller.account, id, [{ slot, answer, replaces }]),
        );
      } catch (error) {
        // An answer that was changed and changed back is there all the same.
        if (hasCode(error, 'slot_closed') && stored && isSameAnswer(answer, stored.answer)) {
          return { slot, revision: stored.revision };
        }
        if (!hasCode(error, 'stale_answer')) throw error;
        const current = await platform.getAttempt(caller.account, id);
        refuseStaleUpdates([update], (await reconcile(key, current)).revisions);
        // It changed yet again between the two reads, and the next try will see how.
        throw new AppError('attempt_busy');
      }
      const revision = (stored?.revision ?? 0) + 1;
      await writeRevisions(store, key, [{ slot, revision, writeId, answer }]);
      return { slot, revision };
    });
  }

  function finish(caller: Caller, id: string, request: FinishRequest): Promise<Attempt> {
    const { answers: updates = [], isTimeUp } = request;
    return inTurn(caller, id, async () => {
      // Reading first also brings the revisions up to date with the platform's own page.
      const current = await urgently(() => platform.getAttempt(caller.account, id));
      if (!isOpen(current) || (isTimeUp && hasTimeLeft(current))) return present(caller, current);

      const { revisions, steps } = await reconcile(keyOf(caller, id), current);
      const live = updates.filter(
        ({ slot, revision = Infinity }) => revision >= (steps.get(slot)?.first_revision ?? 0),
      );
      // There is nothing to choose in a closed slot. The platform leaves such an answer out.
      refuseStaleUpdates(
        live.filter(({ slot }) => takesAnswer(current, slot)),
        revisions,
      );
      const answers = live.map(({ slot, update }) => ({ slot, answer: update }));
      const { tookAnswers } = await urgently(() =>
        platform.finishAttempt(caller.account, id, answers),
      );
      // The review can wait for other students' submits.
      const review = await platform.getAttempt(caller.account, id);
      const ended = withIdsAsSubmitted(
        await present(caller, review),
        linedUp(current, review),
        review,
      );
      // A review speaks for itself, and then a repeated call gets the very same reply.
      return ended.state === AttemptState.finished && !ended.reviewable
        ? { ...ended, tookAnswers: tookAnswers && live.length === updates.length }
        : ended;
    });
  }

  const commands = createCommands({ store, platform, ledger, fillPage });
  return { read, get, list, start, retryMistakes, save, finish, ...commands };
}

function takesAnswer({ questions }: PlatformAttempt, slot: number): boolean {
  return questions.some((one) => one.slot === slot && one.state === 'answerable');
}

/** An open attempt with its review's slots, since a sequential one has only a page of them. */
function linedUp(open: PlatformAttempt, review: PlatformAttempt): PlatformAttempt {
  const bySlot = new Map(open.questions.map((question) => [question.slot, question]));
  return { ...open, questions: review.questions.map((one) => bySlot.get(one.slot) ?? one) };
}

function hasTimeLeft({ status, deadline }: PlatformAttempt): boolean {
  return status === 'inProgress' && (deadline ?? Infinity) - Date.now() > CLEARLY_AHEAD_MS;
}
