import {
  isBlank,
  isKeyShown,
  isSameAnswer,
  judgeParts,
  readAnswer,
  textToHtml,
  valueIn,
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
  const own = isReviewed
    ? { ...verdicts, ...impliedVerdicts(question, answer, verdicts) }
    : verdicts;
  const marked = question.parts.length > 0 ? question.parts : question.choices;
  return Object.fromEntries(
    marked.map(({ _id }): [string, PartMark] => {
      const verdict = own[_id] ?? usual;
      const keyHtml = verdict === 'correct' ? '' : keyOf(question, _id);
      const feedbackHtml = isReviewed ? question.partReviews?.[_id]?.displayFeedback : '';
      return [_id, { verdict, keyHtml, feedbackHtml: feedbackHtml ?? '' }];
    }),
  );
}

type Verdicts = ReturnType<typeof judgeParts>;

/** What the whole question's verdict settles, of parts that the platform does not mark. */
function impliedVerdicts(
  question: GradedQuestion,
  answer: Answer | null,
  known: Verdicts,
): Verdicts {
  const { type, verdict, parts } = question;
  const asWhole = (ids: string[]) =>
    Object.fromEntries(ids.map((id) => [id, known[id] ?? verdict]));
  if (type === 'quantity') {
    // Beside a right unit, only the number can have lost marks.
    const [open, ...others] = parts.filter(({ _id }) => known[_id] !== 'correct');
    return open?.control === 'number' && others.length === 0 ? asWhole([open._id]) : {};
  }
  // On a picture, any one thing in its right place earns a mark.
  if (verdict !== 'incorrect') return {};
  if (type === 'dragimage') return asWhole(Object.keys(valueIn('placed', answer)));
  return type === 'markers' ? asWhole(Object.keys(valueIn('marked', answer))) : {};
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
