import { addCatalogue } from '../language';
import type en from '#messages/en/admin/people';

export let peopleWords: typeof en;

export const loadWords = addCatalogue(
  { en: () => import('#messages/en/admin/people'), ar: () => import('#messages/ar/admin/people') },
  (words) => (peopleWords = words),
);
