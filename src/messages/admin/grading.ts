import { addCatalogue } from '../language';
import type en from '#messages/en/admin/grading';

/** For reports, results, regrades and essays. */
export let gradingWords: typeof en;

export const loadWords = addCatalogue(
  {
    en: () => import('#messages/en/admin/grading'),
    ar: () => import('#messages/ar/admin/grading'),
  },
  (words) => (gradingWords = words),
);
