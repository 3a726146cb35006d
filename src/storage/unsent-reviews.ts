import type { PracticeReview } from '#contract/study';
import { isRecord, readStored, removeStored, storedKeys, writeStored, type Stored } from './device';

/** One key for each review, so that two tabs never overwrite each other's. */
export const reviewKey = (userId: string, id = '') => `unsentReview:${userId}:${id}`;

function toReview({ review }: Stored): PracticeReview | null {
  const isWhole =
    isRecord(review) &&
    typeof review.isRight === 'boolean' &&
    Number.isInteger(review.at) &&
    [review.id, review.question, review.timeZone].every((text) => typeof text === 'string' && text);
  return isWhole ? (review as PracticeReview) : null;
}

export function readUnsentReviews(userId: string): PracticeReview[] {
  return storedKeys()
    .filter((key) => key.startsWith(reviewKey(userId)))
    .flatMap((key) => toReview(readStored(key)) ?? []);
}

export function storeReview(userId: string, review: PracticeReview): void {
  writeStored(reviewKey(userId, review.id), { review });
}

export function forgetReview(userId: string, { id }: PracticeReview): void {
  removeStored(reviewKey(userId, id));
}
