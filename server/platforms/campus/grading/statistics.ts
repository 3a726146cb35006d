import { isBlank, valueIn } from '#contract/answers';
import type { QuestionResult } from '#contract/grading';
import type { Answer } from '#contract/questions';
import { escapeHtml } from '../../../html/escape';
import type { CampusQuestion } from '../questions/question';
import { reviewAnswer } from '../questions/review';
import { choicesOf, formOf, keyOf } from './keys';

/** Kelley's share of a class, at either end, that best tells a question's discrimination. */
const GROUP_SHARE = 0.27;
const MIN_STUDENTS_TO_DISCRIMINATE = 10;
const TYPED_ANSWERS_SHOWN = 6;

/** One student's first answer to a question. */
export interface Response {
  /** As they were asked it. */
  question: CampusQuestion;
  answer: Answer | null;
  /** The share of the question's marks. Null for an essay that has no mark. */
  credit: number | null;
  /** That of their whole attempt. */
  score: number;
}

export function meanOf(numbers: number[]): number | null {
  return numbers.length > 0 ? numbers.reduce((sum, one) => sum + one, 0) / numbers.length : null;
}

export function analyse(question: CampusQuestion, responses: Response[]) {
  const marked = responses.flatMap(({ credit, score }) =>
    credit === null ? [] : { credit, score },
  );
  const shareOf = (count: number) => (count > 0 ? count / responses.length : 0);
  const given = responses.filter(({ answer }) => !isBlank(answer));
  return {
    students: responses.length,
    facility: meanOf(marked.map(({ credit }) => credit)),
    discrimination: discriminationOf(marked),
    blank: shareOf(responses.length - given.length),
    answers: countAnswers(question, given).map(({ count, ...answer }) => ({
      ...answer,
      share: shareOf(count),
    })),
  } satisfies Omit<QuestionResult, 'question'>;
}

/** Whoever ties with the last of a group joins it, so that no order of arrival decides. */
function discriminationOf(marked: { credit: number; score: number }[]): number | null {
  if (marked.length < MIN_STUDENTS_TO_DISCRIMINATE) return null;
  const scores = marked.map(({ score }) => score).sort((a, b) => a - b);
  const size = Math.round(scores.length * GROUP_SHARE);
  const [low = 0, high = 0] = [scores[size - 1], scores.at(-size)];
  if (low === high) return null;
  const facility = (isIn: (score: number) => boolean) =>
    meanOf(marked.filter(({ score }) => isIn(score)).map(({ credit }) => credit)) ?? 0;
  return facility((score) => score >= high) - facility((score) => score <= low);
}

function countAnswers(question: CampusQuestion, given: Response[]) {
  const { body } = question;
  const form = formOf(body);
  const counts = new Map<string, number>();
  const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);

  if (form === 'words' || form === 'numbers') {
    for (const { answer } of given) count(valueIn('written', answer).trim());
    counts.delete('');
    const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, TYPED_ANSWERS_SHOWN);
    return commonest.map(([written, times]) => ({
      displayLabel: escapeHtml(written),
      count: times,
      isRight: reviewAnswer(question, { written }).verdict === 'correct',
    }));
  }
  if (form !== 'anyOf' && form !== 'allOf') return [];

  // A choice that has since been edited is listed too, or the shares would not add up.
  const labels = new Map(choicesOf(body).map(({ _id, displayLabel }) => [_id, displayLabel]));
  for (const { question: asked, answer } of given) {
    for (const id of [valueIn('chosen', answer) ?? [], valueIn('selected', answer)].flat()) {
      count(id);
      if (labels.has(id)) continue;
      labels.set(id, choicesOf(asked.body).find(({ _id }) => _id === id)?.displayLabel ?? '');
    }
  }
  const right = keyOf(body);
  return [...labels].map(([id, displayLabel]) => ({
    displayLabel,
    count: counts.get(id) ?? 0,
    isRight: right.includes(id),
  }));
}
