import type { Reaction, ReactionProfile } from '#contract/reactions';
import { AppError } from '../errors';
import { emptyProfile, readProfiles, toggleReaction } from '../store/reactions';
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

    async toggle({ userId }: Caller, questionId: string, reaction: Reaction) {
      await requireSeen(userId, questionId);
      await toggleReaction(store, userId, questionId, reaction);
      return profileOf(userId, questionId);
    },
  };
}
