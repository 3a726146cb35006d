import type { CourseModule } from '#contract/catalogue';
import type { PlatformCategory } from '../../platform';
import type { Correction } from '../grading/corrections';
import type { Problem } from '../problems';
import type { CampusQuestion } from '../questions/question';
import type { Moment } from './times';

/** A content folder as it was read. Every map is by id, in the order shown. */
export interface Content {
  /** Of each category, course, section and module, by `kind:id`. The folder itself is `.`. */
  paths: Map<string, string>;
  categories: Map<string, PlatformCategory>;
  courses: Map<string, CampusCourse>;
  quizzes: Map<string, CampusQuiz>;
  resources: Map<string, CampusResource>;
  urls: Map<string, Placed & { to: string }>;
  pages: Map<string, CampusText>;
  books: Map<string, CampusText & { chapters: CampusChapter[] }>;
  assignments: Map<string, CampusAssignment>;
  announcements: Map<string, CampusText & { posted: Moment; author: string | null }>;
  events: Map<string, CampusText & { starts: Moment; ends?: Moment }>;
  /** With the recordings and attachments that are stored as pictures are. */
  pictures: Map<string, Picture>;
  /** Where the resources that text links to are on disk, by ref. */
  linkedFiles: Map<string, string>;
  /** The paths of the downloads that look like papers with their keys. Each has a note. */
  likelyPapers: Set<string>;
  problems: Problem[];
  /** Advice on what loads, but perhaps not as its author meant. */
  notes: Problem[];
}

/** Where something is, which decides who may open it. */
export interface Placed {
  course: CampusCourse;
  /** False too when its section is not. */
  available: boolean;
}

export interface CampusCourse {
  id: string;
  name: string;
  summaryHtml: string;
  categoryId: string;
  available: boolean;
  needsEnrolment: boolean;
  enrolmentKey: string | null;
  sections: CampusSection[];
}

export interface CampusSection {
  id: string;
  name: string;
  summaryHtml: string;
  available: boolean;
  modules: CourseModule[];
}

export interface CampusQuiz extends Placed {
  id: string;
  name: string;
  introHtml: string;
  /** Its paths in the folder. `settings` may not exist yet, and is null while in doubt. */
  files: {
    questions: string;
    settings: string | null;
    /** Its settings are another question file's too, which they may be all that locks or hides. */
    sharesSettings: boolean;
  };
  maxGrade: number;
  shuffleChoices: boolean;
  shuffleQuestions: boolean;
  feedback: 'deferred' | 'immediate';
  /** Set where pages are turned in order, with no way back. */
  sequentialPageSize: number | null;
  timeLimitMs: number | null;
  attemptLimit: number | null;
  opensAt: number | null;
  closesAt: number | null;
  password: string | null;
  /** With their corrected keys. */
  questions: CampusQuestion[];
  /** The corrections in force, by question id, each with the question as its file has it. */
  corrections: Map<string, { asFiled: CampusQuestion; correction: Correction }>;
}

export interface CampusText extends Placed {
  id: string;
  name: string;
  html: string;
}

export interface CampusChapter {
  title: string;
  isSubchapter: boolean;
  html: string;
}

export interface CampusAssignment extends CampusText {
  /** Where work is handed in. */
  link: string | null;
  opens?: Moment;
  due?: Moment;
  closes?: Moment;
}

export interface CampusResource extends Placed {
  name: string;
  mimeType: string;
  /** On disk. */
  location: string;
}

export interface Picture {
  mimeType: string;
  /** A place on disk, or the bytes of an embedded one. Null once the store has it. */
  source: string | Buffer | null;
  /** Where it shows outside questions. `everyone` is the lists of categories and courses. */
  shownIn: (Placed | 'everyone')[];
}
