import type { Readable } from 'node:stream';
import type { AttemptStatus } from '#contract/attempts';
import type {
  Category,
  Course,
  CoursePage,
  Quiz,
  Resource,
  Section,
  Url,
} from '#contract/catalogue';
import type {
  Answer,
  Choice,
  ChoiceNumbering,
  Part,
  QuestionType,
  Verdict,
} from '#contract/questions';

/**
 * Where courses, quizzes and attempts live.
 *
 * An adapter decides what each student may see and do, and refuses with an `AppError`. The HTML it
 * returns is unsanitised, which services see to; pictures in it are named by `PICTURE_ATTRIBUTE`,
 * and other files by `FILE_ATTRIBUTE` beside their address.
 * Services make one call at a time for an attempt, and one start at a time for a student and quiz.
 */
export interface CoursePlatform {
  readonly kind: 'campus' | 'moodle';

  /** Refuses with `invalid_credentials`, alike for an unknown name and a wrong password. */
  signIn(username: string, password: string): Promise<Account>;
  /** What the adapter itself keeps about the student, by table, without secrets or keys. */
  readRecords(account: Account): Promise<Record<string, object[]>>;
  /** Deletes all that the adapter itself keeps about the student. A remote platform is untouched. */
  forgetAccount(account: Account): Promise<void>;
  /** Whether the platform is closed for maintenance. Cheap, and never fails. */
  isInMaintenance(): Promise<boolean>;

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

  /** The ids of all quizzes at which the student may have attempts. */
  listOwnQuizzes(account: Account): Promise<string[]>;
  getQuiz(account: Account, quizId: string): Promise<PlatformQuiz>;
  /** Oldest first. */
  listAttempts(account: Account, quizId: string): Promise<PlatformAttemptSummary[]>;
  /** A new attempt, or the open one if there is one. */
  startAttempt(account: Account, quizId: string, password?: string): Promise<StartedAttempt>;
  /** Refuses with `attempt_refused`, alike for an unknown attempt and someone else's. */
  getAttempt(account: Account, attemptId: string): Promise<PlatformAttempt>;
  /**
   * Resolves only once the platform holds every answer durably. Otherwise it stores none, and
   * refuses: `invalid_answer`, `attempt_overdue`, or `attempt_closed` with `params.quiz`.
   */
  saveAnswers(account: Account, attemptId: string, answers: SlotAnswer[]): Promise<void>;
  /** Grades the saved answers with these on top. Finishing a finished attempt changes nothing. */
  finishAttempt(account: Account, attemptId: string, answers: SlotAnswer[]): Promise<Finish>;
}

/** A student as the platform knows them. */
export interface Account {
  id: string;
  username: string;
  /** What the adapter needs to act for them, such as Moodle's token. Stored encrypted. */
  credential: string;
}

/** Services work out the fields that are left out here, from the category tree. */
export type PlatformCategory = Omit<Category, 'children' | 'trail'>;
export type PlatformCourse = Omit<Course, 'trail'>;
export type PlatformQuiz = Omit<Quiz, 'trail'> & { category: string };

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
}

export interface SlotAnswer {
  slot: number;
  answer: Answer;
  /**
   * What the student believes is there now. If the platform finds something else, put there on its
   * own pages or by another server, it refuses to save with a bare `stale_answer`.
   */
  replaces?: Answer | null;
}

export interface StartedAttempt {
  id: string;
  /** Like `getAttempt`, without checking again what starting has just checked. */
  read?: () => Promise<PlatformAttempt>;
  /** Offered where the whole quiz is slow to come. */
  readFirstPage?: () => Promise<FirstPage>;
}

export interface FirstPage extends PlatformAttempt {
  questionsToCome: number;
}

export interface Finish {
  /** This call ended the attempt, in time and with every answer given. False when unsure. */
  tookAnswers: boolean;
}

export interface PlatformAttemptSummary {
  id: string;
  quizId: string;
  number: number;
  status: AttemptStatus;
  /** Scaled to the quiz's highest grade. Null while there is none, or it is hidden. */
  grade: number | null;
  startedAt: number;
  finishedAt: number | null;
  /** False while the attempt is open. */
  reviewable: boolean;
  /** Null unless `reviewable`. */
  reviewTerms: ReviewTerms | null;
}

export interface ReviewTerms {
  /** By the quiz's present settings, all that the review shows now stays open for good. */
  isLasting: boolean;
  /** Names what the review shows now. Null where the platform does not say. */
  scope: string | null;
  /** When the settings will take some of that away, by this server's clock. */
  changesAt: number | null;
}

export interface PlatformAttempt extends PlatformAttemptSummary {
  /** By this server's clock. */
  deadline: number | null;
  /** The author's words on the attempt as a whole. */
  feedbackHtml: string;
  /** In the order shown. Empty for an ended attempt that is not reviewable. */
  questions: PlatformQuestion[];
}

export interface PlatformQuestion {
  /** The same across students, attempts, shuffles and random draws. */
  id: string;
  /** The position shown, from 1, whatever the platform's own numbering. */
  slot: number;
  number: string | null;
  type: QuestionType;
  stemHtml: string;
  /** In the order shown. An id follows from content alone: it survives shuffles and hints nothing. */
  choices: Choice[];
  /** Left out for the usual a, b, c. */
  choiceNumbering?: ChoiceNumbering;
  parts: Part[];
  maxMark: number | null;
  link: string | null;
  /** Null for a type that takes no answer here. */
  answer: Answer | null;
  /** Null while the attempt is open. */
  review: QuestionReview | null;
}

/** Only what the platform shows this student; the rest is null or empty. */
export interface QuestionReview {
  verdict: Verdict | null;
  mark: number | null;
  /** The right choice or choices of a `multichoice`, `truefalse` or `multiselect` question. */
  correctChoices: string[];
  /** The key of any other type. */
  correctAnswerHtml: string;
  /** The platform's own sentence, where the key cannot be told from it without guessing. */
  keySentenceHtml: string;
  feedbackHtml: string;
  generalFeedbackHtml: string;
  /** What a teacher wrote to this one student while marking. */
  commentHtml?: string;
}
