import { addCatalogue } from '../language';
import type en from '#messages/en/admin/announcements';

export let announcementWords: typeof en;

export const loadWords = addCatalogue(
  {
    en: () => import('#messages/en/admin/announcements'),
    ar: () => import('#messages/ar/admin/announcements'),
  },
  (words) => (announcementWords = words),
);
