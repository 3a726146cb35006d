import type { ContentOutline, CourseContent, CourseSettings, Draft } from '#contract/content';
import type { DraftChange, DraftItem, Filing, NewCourse, Publication } from '#contract/content';
import type { PlatformQuestion } from './attempts';
import type { PlatformFile } from './catalogue';

/** The fields of `edit` are sanitised already, since a change is compared with them. */
export interface PlatformDraftItem extends Omit<DraftItem, 'question'> {
  question?: PlatformQuestion;
}

/**
 * A content folder, for its administrators to change. Nothing here asks who is calling. Services
 * make one change at a time. Whatever makes something gives its id.
 */
export interface PlatformEditing {
  readOutline(): Promise<ContentOutline>;
  readCourse(id: string): Promise<CourseContent>;
  createCourse(course: NewCourse): Promise<string>;
  changeCourse(id: string, version: string | null, settings: CourseSettings): Promise<void>;

  /** Gives how many bytes of the upload it then has. */
  receivePiece(upload: string, offset: number, bytes: Buffer): Promise<number>;
  addLecture(upload: string, filing: Filing & { replaces?: string }): Promise<void>;
  addPaper(upload: string, filing: Filing): Promise<string>;
  removeFile(id: string, version: string): Promise<void>;
  draftFile(id: string, version: string): Promise<string>;

  readDraft(id: string): Promise<Omit<Draft, 'items'> & { items: PlatformDraftItem[] }>;
  openDraftPicture(id: string, ref: string): Promise<PlatformFile>;
  changeDraft(id: string, change: DraftChange): Promise<PlatformDraftItem>;
  publishDraft(id: string, publication: Publication): Promise<string>;
  discardDraft(id: string): Promise<void>;
  removeQuiz(draft: string, version: string): Promise<void>;
}
