import { addCatalogue } from '../language';
import type en from '#messages/en/admin/content';

export let contentWords: typeof en;

export const loadWords = addCatalogue(
  {
    en: () => import('#messages/en/admin/content'),
    ar: () => import('#messages/ar/admin/content'),
  },
  (words) => (contentWords = words),
);
