import { dropSavedHolders } from './saved-store';
import type { DeviceCache } from './query-cache';

/** Each saved course has a record of this name, so one look finds them all. */
export const SAVED_INDEX = ['savedStudy'];

export const savedQuizKey = (quizId: string) => ['savedStudy', quizId];

/** Deletes a quiz's questions, keys and pictures from its saved course. */
export const dropSavedQuiz = (deviceCache: DeviceCache, quizId: string) =>
  dropSavedHolders(deviceCache.keyOf(savedQuizKey(quizId)));
