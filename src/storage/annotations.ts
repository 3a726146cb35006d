import { hasUnsent, type Annotations } from '../domain/annotations';
import { confirmedKey, unsentKey } from './annotation-keys';
import { isRecord, readStored, removeStored, storedKeys, writeStored, type Stored } from './device';

/** By then any stored copy of its question has been fetched again. */
const CONFIRMED_FOR_MS = 30 * 86_400_000;

const isWords = (value: unknown) =>
  Array.isArray(value) && value.every((word) => typeof word === 'string');
const isNote = ({ text, revision }: Stored) =>
  typeof text === 'string' && Number.isInteger(revision);

const CHECKS: Record<keyof Annotations, (value: Stored) => boolean> = {
  note: isNote,
  highlights: ({ words, revision }) => isWords(words) && Number.isInteger(revision),
  unsentNote: ({ text, from, theirs }) =>
    isNote({ text, revision: from }) && (!theirs || (isRecord(theirs) && isNote(theirs))),
  unsentHighlights: ({ add, remove }) => isWords(add) && isWords(remove),
};

export function readAnnotations(userId: string, questionId: string): Annotations {
  const unsent = readStored(unsentKey(userId, questionId));
  const stored = 'at' in unsent ? unsent : readStored(confirmedKey(userId, questionId));
  const whole = Object.entries(CHECKS).flatMap(([name, isWhole]) => {
    const value = stored[name];
    return isRecord(value) && isWhole(value) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(whole);
}

/** The question that a storage key holds this student's annotations of, if it does. */
export function questionIn(userId: string, key: string | null): string | undefined {
  const prefix = [unsentKey(userId), confirmedKey(userId)].find((one) => key?.startsWith(one));
  return prefix && key?.slice(prefix.length);
}

/** By question id. It clears away what was confirmed long ago. */
export function readAllAnnotations(userId: string): Record<string, Annotations> {
  for (const key of storedKeys().filter((one) => one.startsWith(confirmedKey(userId)))) {
    if (Number(readStored(key).at) < Date.now() - CONFIRMED_FOR_MS) removeStored(key);
  }
  const ids = storedKeys().flatMap((key) => questionIn(userId, key) ?? []);
  return Object.fromEntries(ids.map((id) => [id, readAnnotations(userId, id)]));
}

/** One key for each question, so that tabs never overwrite each other's. False if something unsent was not kept. */
export function storeAnnotations(userId: string, questionId: string, kept: Annotations): boolean {
  const [unsent, confirmed] = [unsentKey(userId, questionId), confirmedKey(userId, questionId)];
  const isUnsent = hasUnsent(kept);
  const isWritten = writeStored(isUnsent ? unsent : confirmed, { ...kept, at: Date.now() });
  removeStored(isUnsent ? confirmed : unsent);
  return isWritten || !isUnsent;
}
