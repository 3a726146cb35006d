import { addCatalogue } from '../language';
import type en from '#messages/en/admin/frame';

export let adminWords: typeof en;

export const loadAdminWords = addCatalogue(
  { en: () => import('#messages/en/admin/frame'), ar: () => import('#messages/ar/admin/frame') },
  (words) => (adminWords = words),
);
