import { addCatalogue } from '../language';
import type en from '#messages/en/admin/status';

export let statusWords: typeof en;

export const loadWords = addCatalogue(
  { en: () => import('#messages/en/admin/status'), ar: () => import('#messages/ar/admin/status') },
  (words) => (statusWords = words),
);
