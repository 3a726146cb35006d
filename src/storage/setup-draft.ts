import type { TelegramProfile } from '#contract/telegram';
import { emptyDraft, type ProfileDraft } from '../domain/profile-draft';
import { isRecord, readStored, removeStored, writeStored } from './device';

export interface KeptSetup {
  draft: ProfileDraft;
  telegram: TelegramProfile | null;
}

const keyOf = (userId: string) => `setupDraft:${userId}`;

export function readSetup(userId: string): KeptSetup | undefined {
  const { draft, telegram } = readStored(keyOf(userId));
  if (!isRecord(draft) || !Array.isArray(draft.en) || !Array.isArray(draft.ar)) return undefined;
  const isLinked = isRecord(telegram) && Array.isArray(telegram.images);
  return {
    draft: { ...emptyDraft(), ...draft },
    telegram: isLinked ? (telegram as TelegramProfile) : null,
  };
}

export function writeSetup(userId: string, setup: KeptSetup): void {
  writeStored(keyOf(userId), setup);
}

export function removeSetup(userId: string): void {
  removeStored(keyOf(userId));
}
