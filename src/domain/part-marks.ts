import {
  isBlank,
  isKeyShown,
  isSameAnswer,
  judgeParts,
  readAnswer,
  textToHtml,
} from '#contract/answers';
import type { Answer, GradedQuestion, Question, Verdict } from '#contract/questions';

/** What a review says of one row, gap or item. */
export interface PartMark {
  verdict: Verdict | null;
  /** Empty where the part is right, or its key is not shown. */
  keyHtml: string;
  feedbackHtml: string;
}

export type PartMarks = Partial<Record<string, PartMark>>;

export function labelOf({ choices }: Question, id: string | undefined): string {
  return choices.find(({ _id }) => _id === id)?.displayLabel ?? '';
}

/** By the id of each part, or of each choice where there are no parts. None before grading. */
export function markParts(question: Question, answer: Answer | null): PartMarks {
  if (!question.isGraded) return {};
  const verdicts = judgeParts(question, answer);
  const isReviewed = isSameAnswer(answer, readAnswer(question.type, question));
  // Short of full marks, the whole question's verdict does not say which parts were right.
  const usual = question.verdict === 'correct' && !isBlank(answer) ? 'correct' : null;
  const marked = question.parts.length > 0 ? question.parts : question.choices;
  return Object.fromEntries(
    marked.map(({ _id }): [string, PartMark] => {
      const verdict = verdicts[_id] ?? usual;
      const keyHtml = verdict === 'correct' ? '' : keyOf(question, _id);
      const feedbackHtml = isReviewed ? question.partReviews?.[_id]?.displayFeedback : '';
      return [_id, { verdict, keyHtml, feedbackHtml: feedbackHtml ?? '' }];
    }),
  );
}

/** For notes that stand right above the whole key, which they would only repeat. */
export function withoutKeys(question: Question, marks: PartMarks): PartMarks {
  if (!question.isGraded || !isKeyShown(question)) return marks;
  return Object.fromEntries(
    Object.entries(marks).map(([id, mark]) => [id, mark && { ...mark, keyHtml: '' }]),
  );
}

function keyOf(question: GradedQuestion, partId: string): string {
  const given = question.partReviews?.[partId]?.displayCorrectAnswer;
  if (given) return given;
  const filled = question.key?.filled?.[partId];
  if (!filled) return labelOf(question, question.key?.placed?.[partId]);
  if ('text' in filled) return textToHtml(filled.text);
  return filled.choices.map((id) => labelOf(question, id)).join('; ');
}
