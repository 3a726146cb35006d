import { isIntactAnswer } from '#contract/answers';
import { isCurrent, type PracticeSession, type StoredSession } from '../domain/study/session';
import { isRecord, readStored, removeStored, storedKeys, writeStored, type Stored } from './device';

/** One key for each address, so that two tabs never overwrite each other's sessions. */
const keyOf = (userId: string, path = '') => `practice:${userId}:${path}`;

const isText = (value: unknown) => typeof value === 'string';
const isListOf = (value: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(isItem);

function toSession({ session }: Stored): StoredSession | null {
  const isWhole =
    isRecord(session) &&
    [session.id, session.path, session.step].every(isText) &&
    [session.position, session.savedAt].every((one) => Number.isInteger(one) && Number(one) >= 0) &&
    [session.questionIds, session.courses].every((list) => isListOf(list, isText)) &&
    isListOf(
      session.results,
      (one) => isRecord(one) && [one.question, one.verdict].every(isText),
    ) &&
    (session.answer === null || isIntactAnswer(session.answer));
  return isWhole ? (session as unknown as StoredSession) : null;
}

/** The latest first. Those that have run out are deleted on the way. */
export function readSessions(userId: string): StoredSession[] {
  return storedKeys()
    .filter((key) => key.startsWith(keyOf(userId)))
    .flatMap((key) => {
      const session = toSession(readStored(key));
      if (session && isCurrent(session, Date.now())) return session;
      removeStored(key);
      return [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function storeSession(userId: string, path: string, session: PracticeSession): void {
  writeStored(keyOf(userId, path), { session: { ...session, path, savedAt: Date.now() } });
}

export function forgetSession(userId: string, path: string): void {
  removeStored(keyOf(userId, path));
}
