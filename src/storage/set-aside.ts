import type { SetAside } from '../domain/study/offline-queue';
import { isRecord, readStored, writeStored } from './device';

/** Far more than the cached queue holds. The oldest go first. */
const MAX_KEPT = 1000;

const keyOf = (userId: string) => `setAside:${userId}`;

function timesIn(stored: unknown): Record<string, number> {
  const entries = isRecord(stored) ? Object.entries(stored) : [];
  return Object.fromEntries(entries.map(([id, at]) => [id, Number(at)]));
}

export function readSetAside(userId: string): SetAside {
  const { quizzes, questions } = readStored(keyOf(userId));
  return { quizzes: timesIn(quizzes), questions: timesIn(questions) };
}

/** Takes these out of Study's offline queue, until the server has been asked again. */
export function setAside(userId: string, kind: keyof SetAside, ids: string[]): void {
  const all = readSetAside(userId);
  for (const id of ids) all[kind][id] = Date.now();
  const newest = Object.entries(all[kind]).sort(([, a], [, b]) => b - a);
  writeStored(keyOf(userId), { ...all, [kind]: Object.fromEntries(newest.slice(0, MAX_KEPT)) });
}
