import type { PlatformStatus } from '#contract/status';
import type { Account, PlatformAccounts } from './port/accounts';
import type { PlatformAttempts } from './port/attempts';
import type { PlatformCatalogue } from './port/catalogue';
import type { PlatformEditing } from './port/editing';
import type { ContentFolder } from './port/folder';
import type { PlatformGrading } from './port/grading';
import type { PlatformRoster } from './port/roster';
import type { PlatformWeek } from './port/week';

export type * from './port/accounts';
export type * from './port/attempts';
export type * from './port/catalogue';
export type * from './port/editing';
export type * from './port/folder';
export type * from './port/grading';
export type * from './port/roster';
export type * from './port/week';

/**
 * Where courses, quizzes and attempts live.
 *
 * An adapter decides what each student may see and do, and refuses with an `AppError`. The HTML it
 * returns is unsanitised, which services see to; pictures in it are named by `PICTURE_ATTRIBUTE`,
 * and other files by `FILE_ATTRIBUTE` beside their address.
 */
export interface CoursePlatform
  extends PlatformAccounts, PlatformCatalogue, PlatformAttempts, PlatformRoster, PlatformWeek {
  readonly kind: 'campus' | 'moodle';
  /** Absent where courses are not kept in a folder. */
  readonly folder?: ContentFolder;
  /** Absent with `folder`. */
  editing?(): PlatformEditing;
  /** Absent where grading is done on the platform's own pages. */
  grading?(): PlatformGrading;
  /** Whether the platform is closed for maintenance. Cheap, and never fails. */
  isInMaintenance(): Promise<boolean>;
  /** What is wrong with it, for an administrator. It only reads. */
  examine(account: Account): Promise<PlatformStatus>;
}
