import { NOTHING_UNSENT, type Unsent } from '../../domain/admin/content/draft';
import { isRecord, readStored, removeStored, writeStored } from '../device';

const keyOf = (userId: string, draftId: string) => `mends:${userId}:${draftId}`;

export function readMends(userId: string, draftId: string): Unsent {
  const { changes, editing, rules } = readStored(keyOf(userId, draftId));
  if (!Array.isArray(changes) || !isRecord(rules)) return NOTHING_UNSENT;
  return { changes, editing: isRecord(editing) ? editing : null, rules } as Unsent;
}

export function writeMends(userId: string, draftId: string, unsent: Unsent): void {
  const { changes, editing, rules } = unsent;
  const isEmpty = !editing && changes.length + Object.keys(rules).length === 0;
  if (isEmpty) removeStored(keyOf(userId, draftId));
  else writeStored(keyOf(userId, draftId), unsent);
}
