import type { ReactionChange, ReactionProfile } from '#contract/reactions';
import { AppError } from '../errors';
import { changeReaction, emptyProfile, readProfiles } from '../store/reactions';
import { readReason, writeReason } from '../store/reports';
import { findSeenAttempts } from '../store/seen';
import type { Store } from '../store/store';
import type { Caller } from './sessions';

/** Reactions to the questions that a student has been sent. Any other does not exist for them. */
export function createReactionService(store: Store) {
  async function requireSeen(userId: string, questionId: string): Promise<void> {
    const seen = await findSeenAttempts(store, userId, questionId);
    if (seen.length === 0) throw new AppError('not_found');
  }

  async function profileOf(userId: string, questionId: string): Promise<ReactionProfile> {
    const profiles = await readProfiles(store, userId, [questionId]);
    return profiles.get(questionId) ?? emptyProfile(questionId);
  }

  return {
    async get({ userId }: Caller, questionId: string): Promise<ReactionProfile> {
      await requireSeen(userId, questionId);
      return profileOf(userId, questionId);
    },

    async change({ userId }: Caller, questionId: string, { interaction, on }: ReactionChange) {
      await requireSeen(userId, questionId);
      await changeReaction(store, userId, questionId, interaction, on && on === 'true');
      return profileOf(userId, questionId);
    },

    async getReason({ userId }: Caller, questionId: string) {
      await requireSeen(userId, questionId);
      return { reason: await readReason(store, userId, questionId) };
    },

    async setReason({ userId }: Caller, questionId: string, reason: string): Promise<void> {
      await requireSeen(userId, questionId);
      await writeReason(store, userId, questionId, reason.replaceAll('\0', ''));
    },
  };
}
