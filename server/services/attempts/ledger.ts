import type { Attempt } from '#contract/attempts';
import { isMockId } from '#contract/mock-rules';
import { AppError } from '../../errors';
import type { PlatformAttempt } from '../../platforms/platform';
import { Priority, withPriority } from '../../platforms/priority';
import { digest } from '../../security/digest';
import { moveFromFormerIds } from '../../store/former-ids';
import type { Locks } from '../../store/locks';
import { readProfiles } from '../../store/reactions';
import {
  packRevisions,
  readRevisions,
  writeRevisions,
  type AttemptKey,
} from '../../store/revisions';
import { readSteps, writeSteps, type Step } from '../../store/steps';
import type { Store } from '../../store/store';
import { recordSent } from '../disclosure/record-sent';
import type { Caller } from '../sessions';
import { withHighlights } from '../study/annotations';
import { collect } from '../study/collect';
import { isOpen, presentAttempt } from './present';
import { withBehaviour } from './present-behaviour';
import { reviseChanged } from './revision-rules';
import { stepChanged } from './step-rules';

export const urgently = <Result>(work: () => Result) => withPriority(Priority.answers, work);

export const keyOf = ({ userId }: Caller, attemptId: string): AttemptKey => ({ userId, attemptId });

export function requireOpen(attempt: PlatformAttempt): void {
  if (!isOpen(attempt)) throw new AppError('attempt_closed', { params: { quiz: attempt.quizId } });
}

export type AttemptLedger = ReturnType<typeof createLedger>;

/** What Rounds itself records of each attempt that a platform shows: its revisions and its steps. */
export function createLedger(store: Store, locks: Locks, logError: (error: unknown) => void) {
  /** Reads wait their turn too: one that overlapped a save would record the old answer as new. */
  function inTurn<Result>({ userId }: Caller, attemptId: string, work: () => Promise<Result>) {
    return locks.hold(`attempt:${digest(userId, attemptId)}`, work);
  }

  /** The records, brought up to date with what the platform has just said. */
  async function reconcile(key: AttemptKey, source: PlatformAttempt) {
    const { questions } = source;
    const revisions = await readRevisions(store, key);
    const changed = reviseChanged(questions, revisions);
    await writeRevisions(store, key, changed);
    for (const revision of changed) revisions.set(revision.slot, revision);
    if (!isOpen(source) || !questions.some(({ behaviour }) => behaviour)) {
      return { revisions, steps: new Map<number, Step>() };
    }

    const steps = await readSteps(store, key);
    const moved = stepChanged(questions, steps, revisions);
    await writeSteps(store, key, moved);
    for (const step of moved) steps.set(step.slot, step);
    return { revisions, steps };
  }

  async function present(caller: Caller, source: PlatformAttempt): Promise<Attempt> {
    const { userId } = caller;
    const { revisions, steps } = await reconcile(keyOf(caller, source.id), source);
    if (!isOpen(source)) await packRevisions(store, keyOf(caller, source.id));
    await moveFromFormerIds(store, userId, source.questions);
    const questionIds = source.questions.map(({ id }) => id);
    const profiles = await readProfiles(store, userId, questionIds);
    const plain = presentAttempt(source, { userId, revisions, profiles });
    const attempt = withBehaviour(plain, source, steps);
    // A mock is made from Study, so it neither hides a quiz nor adds to the bank.
    if (isMockId(source.id)) return attempt;
    await recordSent(store, attempt);
    // Study is no reason to fail a start or a submit. Its importer makes up for a miss.
    const collected = await collect(store, source, attempt).catch((error: unknown) => {
      logError(error);
      return attempt;
    });
    return withHighlights(store, collected);
  }

  return { inTurn, reconcile, present };
}
