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

export interface Section {
  name: SectionName;
  icon: LucideIcon;
  /** On Moodle, this is done in Moodle. */
  needsFolder?: boolean;
  Page?: ComponentType;
}

const gradingWords = () =>
  import('../../messages/admin/grading').then((words) => words.loadGradingWords);

/** In the order of the navigation. Each loads its own code and words when it is opened. */
export const sections: Section[] = [
  {
    name: 'announcements',
    icon: Megaphone,
    Page: lazy(() =>
      withWords(
        import('./announcements/announcements-page'),
        import('../../messages/admin/announcements').then((words) => words.loadAnnouncementWords),
      ),
    ),
  },

  {
    name: 'reports',
    icon: Flag,
    Page: lazy(() => withWords(import('./grading/reports-page'), gradingWords())),
  },

  {
    name: 'content',
    icon: FolderOpen,
    needsFolder: true,
    Page: lazy(() =>
      withWords(
        import('./content/content-section'),
        import('../../messages/admin/content').then((words) => words.loadContentWords),
      ),
    ),
  },

  {
    name: 'results',
    icon: ChartColumn,
    needsFolder: true,
    Page: lazy(() => withWords(import('./grading/results-area'), gradingWords())),
  },

  {
    name: 'essays',
    icon: PenLine,
    needsFolder: true,
    Page: lazy(() => withWords(import('./grading/essays-area'), gradingWords())),
  },

  {
    name: 'people',
    icon: Users,
    needsFolder: true,
    Page: lazy(() =>
      withWords(
        import('./people/people-area'),
        import('../../messages/admin/people').then((words) => words.loadPeopleWords),
      ),
    ),
  },

  {
    name: 'status',
    icon: Activity,
    Page: lazy(() =>
      withWords(
        import('./status/status-page'),
        import('../../messages/admin/status').then((words) => words.loadStatusWords),
      ),
    ),
  },
];
