import type { CourseChoice } from '#contract/announcements';
import { AppError } from '../../errors';
import type { CoursePlatform, Roster } from '../../platforms/platform';
import type { Vault } from '../../security/vault';
import type { Locks } from '../../store/locks';
import type { Store } from '../../store/store';
import type { SessionService } from '../sessions';

/** What the services that manage people are made from. */
export interface PeopleParts {
  store: Store;
  locks: Locks;
  vault: Vault;
  platform: CoursePlatform;
  sessions: SessionService;
}

export function rosterOf({ roster }: CoursePlatform): Roster {
  if (!roster) throw new AppError('folder_needed');
  return roster;
}

/** Those of the courses that still exist, in the folder's order. */
export function findCourses(platform: CoursePlatform, ids: string[]): CourseChoice[] {
  return (platform.listAllCourses?.() ?? []).filter(({ _id }) => ids.includes(_id));
}

/** The ids in a steady order, so that one choice of courses is always stored alike. */
export function checkCourses(platform: CoursePlatform, ids: string[]): string[] {
  const found = findCourses(platform, ids).map(({ _id }) => _id);
  if (found.length < new Set(ids).size) throw new AppError('course_unavailable');
  return found.sort();
}
