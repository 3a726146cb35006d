import type { Readable } from 'node:stream';
import type { Category, Course, CoursePage, Resource, Section, Url } from '#contract/catalogue';
import type { Account } from './accounts';

/** Courses and what is in them, up to the door of a quiz. */
export interface PlatformCatalogue {
  /** Every category that the student can see, at any depth. */
  listCategories(account: Account): Promise<PlatformCategory[]>;
  listCourses(account: Account, categoryId: string): Promise<PlatformCourse[]>;
  getCourse(account: Account, courseId: string): Promise<PlatformCourse>;
  /** Enrolling twice is harmless. */
  enrol(account: Account, courseId: string, key?: string): Promise<void>;
  /** Refuses with `not_enrolled` or `course_unavailable`, as does all that is inside a course. */
  listSections(account: Account, courseId: string): Promise<Section[]>;

  getResource(account: Account, resourceId: string): Promise<PlatformResource>;
  openResource(account: Account, resourceId: string): Promise<PlatformFile>;
  /** Opens what `PICTURE_ATTRIBUTE` names. `ref` comes from the browser, so it is checked. */
  openPicture(account: Account, ref: string): Promise<PlatformFile>;
  /**
   * Opens what `FILE_ATTRIBUTE` names, and checks `ref` likewise. `range` is a `Range` header, in
   * spite of which the whole file may come.
   */
  openFile(account: Account, ref: string, range?: string): Promise<PlatformFile>;
  getUrl(account: Account, urlId: string): Promise<Url>;
  getPage(account: Account, pageId: string): Promise<CoursePage>;
}

/** Services work out the fields that are left out here, from the category tree. */
export type PlatformCategory = Omit<Category, 'children' | 'trail'>;
export type PlatformCourse = Omit<Course, 'trail'>;

export interface PlatformResource extends Resource {
  /** Changes whenever the file's bytes do. */
  version: string;
}

export interface PlatformFile {
  name: string;
  mimeType: string;
  size: number | null;
  body: Readable;
  /** Set where `size` and `body` are those of a part: the `Content-Range` that names it. */
  contentRange?: string;
  /** Names the whole file's bytes, where the platform can do so without their being read. */
  digest?: string;
}
