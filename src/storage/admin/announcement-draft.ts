import type { Draft } from '../../domain/admin/announcements';
import { readStored, removeStored, writeStored } from '../device';

const keyOf = (userId: string) => `announcementDraft:${userId}`;

export function readDraft(userId: string): Draft | null {
  const { draft } = readStored(keyOf(userId));
  return (draft as Draft | undefined) ?? null;
}

export function writeDraft(userId: string, draft: Draft | null): void {
  if (draft) writeStored(keyOf(userId), { draft });
  else removeStored(keyOf(userId));
}
