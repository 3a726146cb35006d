import { ContentError } from '../../problems';
import { toChoice, withIds } from '../options';
import type { QuestionRules } from '../question-type';

/** A pair with no `html` only adds its answer to the choices. */
interface Pair {
  html: string;
  answerHtml: string;
}

export interface Match {
  type: 'match';
  rows: (Pair & { id: string })[];
  choices: { id: string; html: string }[];
}

export function buildMatch(pairs: Pair[]): Match {
  const rows = withIds(pairs.filter(({ html }) => html !== ''));
  if (rows.length < 2) throw new ContentError('It needs at least two pairs to match.');
  const answers = new Set(pairs.map(({ answerHtml }) => answerHtml));
  if (answers.has('')) throw new ContentError('A pair has no answer.');
  return { type: 'match', rows, choices: withIds([...answers].map((html) => ({ html }))) };
}

export const match: QuestionRules<Match> = {
  choices: ({ choices }) => choices.map(toChoice),
  parts: ({ rows, choices }) =>
    rows.map((row) => ({ ...toChoice(row), choices: choices.map(({ id }) => id) })),
  // The author's order is the key.
  shufflesChoices: () => true,

  grade({ rows, choices }, answer) {
    const placed = 'placed' in answer ? answer.placed : {};
    const right = rows.filter(
      (row) => choices.find(({ id }) => id === placed[row.id])?.html === row.answerHtml,
    );
    return { credit: right.length / rows.length, feedbackHtml: '' };
  },

  key({ rows }) {
    const items = rows.map(({ html, answerHtml }) => `<li>${html} → ${answerHtml}</li>`);
    return { correctAnswerHtml: `<ul>${items.join('')}</ul>` };
  },
};
