import type { AttemptStatus, Paging, PartialReview } from '#contract/attempts';
import type { SlotAction, SlotBehaviour, SlotState } from '#contract/attempts';
import type { PiecePlace } from '#contract/essay-files';
import type { Quiz } from '#contract/quizzes';
import type { Keys, Payloads } from '#contract/question-types';
import type {
  Answer,
  Choice,
  ChoiceNumbering,
  ChoiceReviews,
  Part,
  PartReview,
  QuestionType,
  Verdict,
} from '#contract/questions';
import type { Account } from './accounts';

/**
 * Services make one call at a time for an attempt, and one start at a time for a student and quiz.
 * Any call about an open attempt refuses with `quiz_rule_unsupported` above the client's level.
 */
export interface PlatformAttempts {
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
   * An attempt with one slot, and the next if that may wait for it. Refuses like a save once the
   * attempt takes no answers, and with `slot_closed` off a sequential attempt's current page.
   */
  readSlot(account: Account, attemptId: string, slot: number): Promise<PlatformAttempt>;
  /**
   * Resolves only once the platform holds every answer durably. Otherwise it stores none, and
   * refuses: `invalid_answer`, `slot_closed`, `attempt_overdue`, or `attempt_closed` with
   * `params.quiz`.
   */
  saveAnswers(account: Account, attemptId: string, answers: SlotAnswer[]): Promise<void>;
  /**
   * Keeps part of a file for a save that has refused with `file_needed`, and gives how many of its
   * bytes are here. Left out where no essay takes files. It may overlap any other call.
   */
  receivePiece?(account: Account, id: string, place: PiecePlace, bytes: Buffer): Promise<number>;
  /**
   * Does what `readSlot` has just offered, and gives the same anew. It may cost marks, so it is
   * sent at most once. Refuses with `slot_changed` if anything else got to the slot first, and
   * with `invalid_answer` only if it did nothing.
   */
  act(account: Account, attemptId: string, order: SlotOrder): Promise<PlatformAttempt>;
  /** Leaves this page of a sequential attempt for good. If it has been left, nothing changes. */
  turnPage(account: Account, attemptId: string, from: number): Promise<void>;
  /**
   * Grades the saved answers with these on top, less any for a closed slot. Finishing a finished
   * attempt changes nothing.
   */
  finishAttempt(account: Account, attemptId: string, answers: SlotAnswer[]): Promise<Finish>;
}

export type PlatformQuiz = Omit<Quiz, 'trail'> & { category: string };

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

export interface SlotOrder {
  slot: number;
  action: SlotAction;
  /** What the slot holds. */
  answer: Answer | null;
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
  /** Scaled to `maxGrade`. Null while there is none, or it is hidden. */
  grade: number | null;
  /** The quiz's highest grade at this moment. An edit changes both, so keep them together. */
  maxGrade: number;
  startedAt: number;
  finishedAt: number | null;
  /** When an open attempt's time ends, by this server's clock. */
  deadline: number | null;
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
  /** The author's words on the attempt as a whole. */
  feedbackHtml: string;
  /** In the order shown. Empty for an ended attempt that is not reviewable. */
  questions: PlatformQuestion[];
  /** Only in an open sequential attempt, whose `questions` are the current page's. */
  paging?: Paging;
  partialReview?: PartialReview;
}

export interface PlatformBehaviour extends Pick<
  SlotBehaviour,
  'actions' | 'asksCertainty' | 'keepsAnswer' | 'triesLeft' | 'problem'
> {
  hintHtml?: string;
  markingHtml?: string;
  lastCheck?: { verdict: Verdict; feedbackHtml: string };
}

export interface PlatformQuestion {
  /** The same across students, attempts, shuffles and random draws. */
  id: string;
  /** Another attempt may ask it with other numbers or items, and then under another id. */
  isVariant?: boolean;
  /** The id that release ec12451 gave it, if that differs. With flags on, all its variants share it. */
  formerId?: string;
  /** The position shown, from 1, whatever the platform's own numbering. */
  slot: number;
  /** Only a `checked` slot's review is sent while the attempt is open. */
  state: SlotState;
  number: string | null;
  type: QuestionType;
  stemHtml: string;
  /** The one `<img>` that is answered on, for a type that has one. */
  pictureHtml?: string;
  /** In the order shown. An id follows from content alone: it survives shuffles and hints nothing. */
  choices: Choice[];
  /** Left out for the usual a, b, c. */
  choiceNumbering?: ChoiceNumbering;
  parts: Part[];
  payload?: Payloads;
  /** What opens each file that is attached to the answer. */
  fileRefs?: { name: string; ref: string }[];
  maxMark: number | null;
  link: string | null;
  /** Null for a type that takes no answer here. */
  answer: Answer | null;
  /** Null until the slot is checked or the attempt has ended. */
  review: QuestionReview | null;
  /** Left out for a slot that only takes answers. */
  behaviour?: PlatformBehaviour;
  /** In a review: the question as its author has since put it right, with the same answer marked anew. */
  corrected?: PlatformQuestion;
  /** In a review: the question and its key have both changed since, so this key may be wrong. */
  isKeyWithdrawn?: boolean;
}

/** Only what the platform shows this student; the rest is null or empty. */
export interface QuestionReview {
  verdict: Verdict | null;
  mark: number | null;
  /** The right choice or choices of a `multichoice`, `truefalse` or `multiselect` question. */
  correctChoices: string[];
  /** The key of any other type, in words. */
  correctAnswerHtml: string;
  /** The same as data, for a kind of answer that has a key schema. */
  key?: Keys;
  partReviews?: Record<string, PartReview>;
  /** Only beside the key, from a platform that tells of the choices that were not picked. */
  choiceReviews?: ChoiceReviews;
  /** The platform's own sentence, where the key cannot be told from it without guessing. */
  keySentenceHtml: string;
  feedbackHtml: string;
  generalFeedbackHtml: string;
  /** What a teacher wrote to this one student while marking. */
  commentHtml?: string;
}
