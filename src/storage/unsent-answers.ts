import { isIntactAnswer } from '#contract/answers';
import { replaces, slotKey, type Outbox, type UnsentAnswer } from '../domain/outbox';
import { isRecord, readStored, removeStored, storedKeys, writeStored, type Stored } from './device';

/** One key for each answer, so that two tabs never overwrite each other's. */
export function unsentPrefix(userId: string): string {
  return `unsent:${userId}:`;
}

export function toUnsent({ unsent }: Stored): UnsentAnswer | null {
  const isWhole =
    isRecord(unsent) &&
    isIntactAnswer(unsent.answer) &&
    (unsent.conflict === undefined ||
      (isRecord(unsent.conflict) && isIntactAnswer(unsent.conflict.answer))) &&
    Array.isArray(unsent.earlierWrites) &&
    [unsent.slot, unsent.revision].every(Number.isInteger) &&
    [unsent.attemptId, unsent.writeId, unsent.answerHtml].every((text) => typeof text === 'string');
  return isWhole ? (unsent as unknown as UnsentAnswer) : null;
}

export function readUnsent(userId: string): UnsentAnswer[] {
  return storedKeys()
    .filter((key) => key.startsWith(unsentPrefix(userId)))
    .flatMap((key) => toUnsent(readStored(key)) ?? []);
}

/** Whether the device took all of it. */
export function writeOutbox(userId: string, before: Outbox, after: Outbox): boolean {
  const keyOf = (unsent: UnsentAnswer) => unsentPrefix(userId) + slotKey(unsent);
  const storedFor = (unsent: UnsentAnswer) => toUnsent(readStored(keyOf(unsent)));

  // In both steps, another tab may have put a newer answer there a moment ago.
  for (const gone of Object.values(before).filter((unsent) => !after[slotKey(unsent)])) {
    const stored = storedFor(gone);
    if (stored && (stored.writeId === gone.writeId || replaces(gone, stored)))
      removeStored(keyOf(gone));
  }
  return Object.values(after)
    .filter((unsent) => unsent !== before[slotKey(unsent)])
    .map((unsent) => {
      const stored = storedFor(unsent);
      return (stored && replaces(stored, unsent)) || writeStored(keyOf(unsent), { unsent });
    })
    .every(Boolean);
}
