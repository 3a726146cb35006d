import type { PlatformQuestion } from '../../platform';
import { paragraphs } from '../grading/paragraphs';
import type { CampusQuestion } from '../questions/question';
import { verdictOn } from '../questions/question-type';

export interface EssayMark {
  mark: number;
  /** Plain text. */
  comment: string;
  marked_at: number;
}

/** What an essay is marked out of. Until it is marked, it is no part of its attempt's total. */
export const essayWorth = ({ weight = 1 }: CampusQuestion) => weight;

export function withMark(
  shown: PlatformQuestion,
  essay: CampusQuestion,
  given: EssayMark | undefined,
): PlatformQuestion {
  const { review } = shown;
  if (!given || !review) return shown;
  const { mark, comment } = given;
  const maxMark = essayWorth(essay);
  const isSkipped = review.verdict === 'unanswered' && mark === 0;
  const verdict = isSkipped ? 'unanswered' : verdictOn(maxMark > 0 ? mark / maxMark : 1);
  const commentHtml = paragraphs(comment);
  return { ...shown, maxMark, review: { ...review, mark, verdict, commentHtml } };
}
