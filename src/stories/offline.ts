import type { OfflineItem } from '#contract/week';

export const offlineItems: OfflineItem[] = [
  { type: 'resource', _id: 'slides', name: 'Slides.pdf', size: 8_200_000, version: '1' },
  { type: 'resource', _id: 'notes', name: 'Notes.pdf', size: 2_400_000, version: '1' },
  { type: 'page', _id: 'ecg', name: 'How to read an ECG', size: 64_000, version: '1' },
];
