import { addCatalogue } from './language';
import type en from '#messages/en/study';

/** Study's words, which load with its pages. As with `messages`, read them only while drawing. */
export let studyWords: typeof en;

export const loadStudyWords = addCatalogue(
  { en: () => import('#messages/en/study'), ar: () => import('#messages/ar/study') },
  (words) => (studyWords = words),
);
