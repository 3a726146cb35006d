import type { CourseChoice } from '#contract/announcements';
import type { FileRemark } from '#contract/people';
import type { Store } from '../../store/store';

export interface RosterEntry {
  id: string;
  username: string;
  /** As a class list gave it. */
  name: string | null;
  isDisabled: boolean;
}

export interface ReadClassList {
  /** A password is empty where the list gives none. */
  students: { username: string; password: string; name: string }[];
  problems: FileRemark[];
  notes: FileRemark[];
}

/**
 * The accounts of a platform that keeps them in our store. Hashing is slow, so it is apart from the
 * writes, each of which takes the transaction that it belongs to.
 */
export interface Roster {
  /** By username. */
  list(): Promise<RosterEntry[]>;
  get(id: string): Promise<RosterEntry | null>;
  has(username: string): Promise<boolean>;
  /** Its usernames are as the accounts will have them. */
  readClassList(file: string, bytes: Buffer, column?: string): Promise<ReadClassList>;
  hashPassword(password: string): Promise<string>;

  /** False if the username is taken. */
  add(db: Store, account: { username: string; hash: string; name?: string }): Promise<boolean>;
  /** Needs no enrolment key, and does nothing for an unknown username. */
  enrol(db: Store, username: string, courseIds: string[]): Promise<void>;
  setPassword(db: Store, id: string, hash: string): Promise<void>;
  setDisabled(db: Store, id: string, isDisabled: boolean): Promise<void>;
}

/** What administrators may ask of a platform. */
export interface PlatformRoster {
  /** Absent where the platform keeps its own accounts. */
  readonly roster?: Roster;
  /** Present with `roster`. Hidden courses are included. */
  listAllCourses?: () => CourseChoice[];
}
