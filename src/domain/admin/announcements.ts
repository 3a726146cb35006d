import type { Announcement, CourseChoice } from '#contract/announcements';
import { newId } from './new-id';

/** An announcement as it is being written. */
export interface Draft {
  id: string;
  title: string;
  text: string;
  course: CourseChoice | null;
  /** That of the announcement as it was opened, or 0 for a new one. */
  revision: number;
  /** Students have it now, so saving edits it and does not publish it. */
  isPublished: boolean;
  showAgain: boolean;
}

/** Its id is chosen here, so that publishing twice makes one announcement. */
export function newDraft(): Draft {
  return {
    id: newId(),
    title: '',
    text: '',
    course: null,
    revision: 0,
    isPublished: false,
    showAgain: false,
  };
}

export function draftOf({ _id, title, text, course, revision, isWithdrawn }: Announcement): Draft {
  const isPublished = !isWithdrawn;
  return { id: _id, title, text, course, revision, isPublished, showAgain: isWithdrawn };
}
