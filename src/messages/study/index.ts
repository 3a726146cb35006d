import { addCatalogue } from '../language';
import type en from './en';

/** Study's words, which load with its pages. As with `messages`, read them only while drawing. */
export let studyWords: typeof en;

export const loadStudyWords = addCatalogue(
  { en: () => import('./en'), ar: () => import('./ar') },
  (words) => {
    studyWords = words;
  },
);
