import { removeStored, storedKeys } from './device';

// Apart from the reading and writing, so that a page can tell whether to load any of that.

export const unsentKey = (userId: string, questionId = '') =>
  `unsentAnnotation:${userId}:${questionId}`;

export const confirmedKey = (userId: string, questionId = '') =>
  `annotation:${userId}:${questionId}`;

/** What the server has goes with the caches. What it lacks waits for its student, as answers do. */
export function forgetConfirmedAnnotations(): void {
  for (const key of storedKeys()) if (key.startsWith('annotation:')) removeStored(key);
}
