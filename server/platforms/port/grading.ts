import type { Essay, EssayMark, EssayQueue, EssayState, GradeChange } from '#contract/grading';
import type { KeyCorrection, KeyedQuestion, QuizFacts, QuizResults } from '#contract/grading';
import type { QuizSummary, RegradeOrder, RegradePreview, StudentResult } from '#contract/grading';
import type { Store } from '../../store/store';
import type { PlatformFile } from './catalogue';

/** A platform knows its accounts, and not what their holders are called. */
export type OfAccount<Row> = Omit<Row, 'name'> & { accountId: string };

export interface PlatformResults extends Omit<QuizResults, 'students'> {
  /** `marks` are those of the highest attempt, by question id. */
  students: (OfAccount<StudentResult> & { marks: Map<string, number | null> })[];
}

export interface RegradePlan extends Omit<RegradePreview, 'grades'> {
  grades: OfAccount<GradeChange>[];
  /** Everyone whose attempts take up a new key. */
  accountIds: string[];
}

export interface Marking {
  quiz: QuizFacts;
  /** Those in which anything changed. */
  attempts: { accountId: string; attempt: string }[];
}

/** Runs inside the change's own transaction, so that no grade changes with its student untold. */
type Announce<Change> = (transaction: Store, change: Change) => Promise<void>;

/**
 * A class's work, for its administrators. Nothing here asks who is calling. Services make one
 * regrade or marking at a time for a quiz.
 */
export interface PlatformGrading {
  listQuizzes(): Promise<QuizSummary[]>;
  readResults(quizId: string): Promise<PlatformResults>;
  openPicture(ref: string): Promise<PlatformFile>;
  /** As it is in the folder now. Undefined if it is not. */
  findQuestion(
    quizId: string,
    id: string,
  ): { quiz: QuizFacts; question: KeyedQuestion } | undefined;
  /** Refuses with `invalid_key`, or as the folder's writer does. */
  correctKey(quizId: string, correction: KeyCorrection): Promise<void>;
  planRegrade(quizId: string, reworded: boolean): Promise<RegradePlan>;
  /** Gives the plan that it carried out, which is empty if there was nothing left to do. */
  regrade(
    quizId: string,
    order: RegradeOrder,
    announce: Announce<RegradePlan>,
  ): Promise<RegradePlan>;
  listEssays(
    quizId: string,
    state: EssayState,
    page: number,
  ): Promise<Omit<EssayQueue, 'essays'> & { essays: OfAccount<Essay>[] }>;
  markEssays(quizId: string, marks: EssayMark[], announce: Announce<Marking>): Promise<void>;
}
