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
import type { PlatformAttempts, FirstPage, PlatformAttempt } from '../../platforms/platform';
import { Priority, withPriority } from '../../platforms/priority';
import { digest } from '../../security/digest';
import type { Locks } from '../../store/locks';
import { readProfiles } from '../../store/reactions';
import { readRevisions, writeRevisions, type AttemptKey } from '../../store/revisions';
import type { Store } from '../../store/store';
import { recordSent } from '../disclosure/record-sent';
import type { Caller } from '../sessions';
import { collect } from '../study/collect';
import { carryOver } from './carry-over';
import { withIdsAsSubmitted } from './corrected-choices';
import { isOpen, presentAttempt, presentSummary } from './present';
import { isRepeat, judgeUpdate, refuseStaleUpdates, reviseChanged } from './revision-rules';

/** More than the clocks of the app, this server and the platform can disagree by. */
const CLEARLY_AHEAD_MS = 5000;

interface Dependencies {
  store: Store;
  locks: Locks;
  platform: PlatformAttempts;
  logError: (error: unknown) => void;
}

const urgently = <Result>(work: () => Result) => withPriority(Priority.answers, work);

export type AttemptService = ReturnType<typeof createAttemptService>;

export function createAttemptService({ store, locks, platform, logError }: Dependencies) {
  /** Reads wait their turn too: one that overlapped a save would record the old answer as new. */
  function inTurn<Result>({ userId }: Caller, attemptId: string, work: () => Promise<Result>) {
    return locks.hold(`attempt:${digest(userId, attemptId)}`, work);
  }

  function startingAlone<Result>({ userId }: Caller, quizId: string, work: () => Promise<Result>) {
    return locks.hold(`start:${digest(userId, quizId)}`, work);
  }

  /** The revisions, brought up to date with what the platform has just said. */
  async function reconcile(key: AttemptKey, source: PlatformAttempt) {
    const revisions = await readRevisions(store, key);
    const changed = reviseChanged(source.questions, revisions);
    await writeRevisions(store, key, changed);
    for (const revision of changed) revisions.set(revision.slot, revision);
    return revisions;
  }

  async function present({ userId }: Caller, source: PlatformAttempt): Promise<Attempt> {
    const revisions = await reconcile({ userId, attemptId: source.id }, source);
    const questionIds = source.questions.map(({ id }) => id);
    const profiles = await readProfiles(store, userId, questionIds);
    const attempt = presentAttempt(source, { userId, revisions, profiles });
    await recordSent(store, attempt);
    // Study is no reason to fail a start or a submit. Its importer makes up for a miss.
    return collect(store, source, attempt).catch((error: unknown) => {
      logError(error);
      return attempt;
    });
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
    return attempts.map((attempt) => presentSummary(attempt, caller.userId));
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

  /** Asked again while its attempt is open, it fills in whatever the first call could not. */
  function retryMistakes(caller: Caller, { quiz, password }: StartRequest): Promise<Attempt> {
    return startingAlone(caller, quiz, async () => {
      const attempts = await platform.listAttempts(caller.account, quiz);
      const last = attempts.findLast((attempt) => !isOpen(attempt));
      // Read before starting, since a platform may hide old reviews during an attempt.
      const reviewed = last?.reviewable ? (await read(caller, last.id)).questions : [];
      const { id } = await platform.startAttempt(caller.account, quiz, password);
      await inTurn(caller, id, async () => {
        if (reviewed.length === 0) return;
        const { questions } = await platform.getAttempt(caller.account, id);
        const answers = carryOver(reviewed, questions);
        if (answers.length > 0)
          await urgently(() => platform.saveAnswers(caller.account, id, answers));
      }).catch((cause: unknown) => {
        throw hasCode(cause, 'session_ended')
          ? cause
          : new AppError('carry_over_failed', { cause });
      });
      return get(caller, id);
    });
  }

  function save(caller: Caller, id: string, update: AnswerUpdate): Promise<SavedAnswer> {
    const { slot, update: answer, writeId = null } = update;
    const key = { userId: caller.userId, attemptId: id };
    return inTurn(caller, id, async () => {
      let stored = (await readRevisions(store, key, slot)).get(slot);
      if (stored && judgeUpdate(update, stored) !== 'fresh') {
        if (isRepeat(update, stored)) return { slot, revision: stored.revision };
        // The record may be behind: a save can reach the platform and be cut off before it is noted.
        const current = await urgently(() => platform.getAttempt(caller.account, id));
        const revisions = await reconcile(key, current);
        stored = revisions.get(slot) ?? stored;
        if (isSameAnswer(answer, stored.answer)) return { slot, revision: stored.revision };
        // Choosing between two answers is pointless once another device has submitted.
        requireOpen(current);
        refuseStaleUpdates([update], revisions);
      }

      const replaces = update.revision === undefined ? undefined : (stored?.answer ?? null);
      try {
        await urgently(() =>
          platform.saveAnswers(caller.account, id, [{ slot, answer, replaces }]),
        );
      } catch (error) {
        if (!hasCode(error, 'stale_answer')) throw error;
        const current = await platform.getAttempt(caller.account, id);
        refuseStaleUpdates([update], await reconcile(key, current));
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

      const key = { userId: caller.userId, attemptId: id };
      refuseStaleUpdates(updates, await reconcile(key, current));
      const answers = updates.map(({ slot, update }) => ({ slot, answer: update }));
      const { tookAnswers } = await urgently(() =>
        platform.finishAttempt(caller.account, id, answers),
      );
      // The review can wait for other students' submits.
      const review = await platform.getAttempt(caller.account, id);
      const ended = withIdsAsSubmitted(await present(caller, review), current, review);
      // A review speaks for itself, and then a repeated call gets the very same reply.
      return ended.state === AttemptState.finished && !ended.reviewable
        ? { ...ended, tookAnswers }
        : ended;
    });
  }

  return { read, get, list, start, retryMistakes, save, finish };
}

function hasTimeLeft({ status, deadline }: PlatformAttempt): boolean {
  return status === 'inProgress' && (deadline ?? Infinity) - Date.now() > CLEARLY_AHEAD_MS;
}

function requireOpen(attempt: PlatformAttempt): void {
  if (!isOpen(attempt)) throw new AppError('attempt_closed', { params: { quiz: attempt.quizId } });
}
