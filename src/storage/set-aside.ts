import type { SetAside } from '../domain/study/set-aside';
import { isRecord, readStored, writeStored } from './device';

/** Far more than the cached queue holds. The oldest go first. */
const MAX_KEPT = 1000;

const keyOf = (userId: string) => `setAside:${userId}`;

function timesIn(stored: unknown): Record<string, number> {
  const entries = isRecord(stored) ? Object.entries(stored) : [];
  return Object.fromEntries(entries.map(([id, at]) => [id, Number(at)]));
}

export function readSetAside(userId: string): SetAside {
  const { quizzes, hidden, questions, answered, missed } = readStored(keyOf(userId));
  return {
    quizzes: timesIn(quizzes),
    hidden: timesIn(hidden),
    questions: timesIn(questions),
    answered: timesIn(answered),
    missed: timesIn(missed),
  };
}

export function writeSetAside(userId: string, all: SetAside): void {
  const newest = (times: Record<string, number>) =>
    Object.entries(times)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_KEPT);
  const kinds = Object.entries(all).map(
    ([kind, times]) => [kind, Object.fromEntries(newest(times))] as const,
  );
  writeStored(keyOf(userId), Object.fromEntries(kinds));
}

/** Takes these out of Study's copies on the device, until the server has been asked again. */
export function setAside(userId: string, kind: 'quizzes' | 'hidden', ids: string[]): void {
  const all = readSetAside(userId);
  for (const id of ids) all[kind][id] = Date.now();
  writeSetAside(userId, all);
}
