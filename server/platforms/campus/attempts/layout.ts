import { readAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import type { PlatformQuestion } from '../../platform';
import type { CampusQuiz } from '../content/model';
import { shuffled } from '../questions/options';
import {
  drawChoices,
  maxMarkOf,
  rulesOf,
  shufflesChoices,
  type CampusQuestion,
} from '../questions/question';
import { reviewAnswer } from '../questions/review';
import { withMark, type EssayMark } from './essay-marks';

/** For each slot, the index of its question, then those of its choices in the order shown. */
export type Layout = [number, ...number[]][];

export function drawLayout(quiz: CampusQuiz): Layout {
  // A description introduces what follows it, so questions move only between two of them.
  const layout: Layout = [];
  let run: Layout = [];
  const endRun = () => layout.push(...(quiz.shuffleQuestions ? shuffled(run) : run));
  for (const [index, question] of quiz.questions.entries()) {
    const { body } = question;
    if (body.type === 'description') {
      endRun();
      run = [];
      layout.push([index]);
      continue;
    }
    run.push([index, ...drawChoices(question, quiz.shuffleChoices)]);
  }
  endRun();
  return layout;
}

/** An attempt's questions with their order. */
export interface Paper {
  questions: CampusQuestion[];
  layout: Layout;
  /** Those of its essays, by slot. */
  marks?: Map<number, EssayMark>;
}

/** What a slot asks, with no key. Undefined if there is no such slot. */
export function askedIn({ questions, layout }: Paper, slot: number) {
  const [index = -1, ...order] = layout[slot - 1] ?? [];
  const question = questions[index];
  if (!question) return undefined;
  const { body } = question;
  const rules = rulesOf(body);
  const authored = rules.choices?.(body) ?? [];
  // A stored layout may have moved choices that name each other, which would make the key false.
  const choices = shufflesChoices(question, true)
    ? order.flatMap((at) => authored[at] ?? [])
    : authored;
  const offered = choices.map(({ _id }) => _id);
  const parts = (rules.parts?.(body) ?? []).map((part) => ({
    ...part,
    choices: offered.filter((id) => part.choices.includes(id)),
  }));
  const payload = rules.payload?.(body);
  const pictureHtml = rules.picture?.(body);
  const shown = { type: body.type, choices, parts, payload, pictureHtml };
  return { question, state: 'answerable' as const, ...shown };
}

export function presentQuestions(
  paper: Paper,
  answers: Map<number, Answer>,
  isChecked: (slot: number) => boolean,
): PlatformQuestion[] {
  let number = 0;
  return paper.layout.flatMap((_, index) => {
    const slot = index + 1;
    const asked = askedIn(paper, slot);
    if (!asked) return [];
    const { question, ...shown } = asked;
    const answer = answers.get(slot) ?? readAnswer(shown.type);
    const presented: PlatformQuestion = {
      id: question.id,
      slot,
      number: shown.type === 'description' ? null : String(++number),
      stemHtml: question.stemHtml,
      choiceNumbering: question.choiceNumbering,
      maxMark: maxMarkOf(question),
      link: null,
      answer,
      review: isChecked(slot) ? reviewAnswer(question, answer, shown.choices) : null,
      ...shown,
      state: isChecked(slot) ? 'checked' : shown.state,
    };
    return withMark(presented, question, paper.marks?.get(slot));
  });
}

/** From 0 to 1. Null if nothing can be graded here. */
export function scoreOf(paper: Paper, answers: Map<number, Answer>): number | null {
  const reviewed = presentQuestions(paper, answers, () => true);
  const marks = reviewed.flatMap(({ review }) => review?.mark ?? []);
  const earned = marks.reduce((sum, mark) => sum + mark, 0);
  const total = reviewed.reduce((sum, { maxMark }) => sum + (maxMark ?? 0), 0);
  return total > 0 ? Math.max(0, earned) / total : null;
}
