import {
  Activity,
  ChartColumn,
  Flag,
  FolderOpen,
  Megaphone,
  PenLine,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import type { SectionName } from '../../domain/admin/paths';
import { withWords } from '../with-words';

interface Section {
  name: SectionName;
  icon: LucideIcon;
  /** On Moodle, this is done in Moodle. */
  needsFolder?: boolean;
  code: () => Promise<{ default: ComponentType }>;
  words: () => Promise<{ loadWords: () => Promise<void> }>;
}

const table: Section[] = [
  {
    name: 'announcements',
    icon: Megaphone,
    code: () => import('./announcements/announcements-page'),
    words: () => import('../../messages/admin/announcements'),
  },
  {
    name: 'reports',
    icon: Flag,
    code: () => import('./grading/reports-page'),
    words: () => import('../../messages/admin/grading'),
  },
  {
    name: 'content',
    icon: FolderOpen,
    needsFolder: true,
    code: () => import('./content/content-section'),
    words: () => import('../../messages/admin/content'),
  },
  {
    name: 'results',
    icon: ChartColumn,
    needsFolder: true,
    code: () => import('./grading/results-area'),
    words: () => import('../../messages/admin/grading'),
  },
  {
    name: 'essays',
    icon: PenLine,
    needsFolder: true,
    code: () => import('./grading/essays-area'),
    words: () => import('../../messages/admin/grading'),
  },
  {
    name: 'people',
    icon: Users,
    needsFolder: true,
    code: () => import('./people/people-area'),
    words: () => import('../../messages/admin/people'),
  },
  {
    name: 'status',
    icon: Activity,
    code: () => import('./status/status-page'),
    words: () => import('../../messages/admin/status'),
  },
];

/** In the order of the navigation. Each loads its own code and words when it is opened. */
export const sections = table.map(({ code, words, ...section }) => {
  const loadingWords = async () => (await words()).loadWords;
  return { ...section, Page: lazy(() => withWords(code(), loadingWords())) };
});
