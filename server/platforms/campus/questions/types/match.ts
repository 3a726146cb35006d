import type { AnswerTo } from '#contract/question-types';
import { ContentError } from '../../problems';
import { toChoice, withIds } from '../options';
import { placingRules } from '../placing';
import type { GradedRules } from '../question-type';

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

const placing = placingRules(({ rows, choices }: Match) => {
  const ids = new Map(choices.map(({ id, html }) => [html, id]));
  return rows.map(({ id, answerHtml: html }) => ({ id, right: { id: ids.get(html) ?? '', html } }));
});

export const match: GradedRules<Match, AnswerTo<'match'>> = {
  ...placing,
  choices: ({ choices }) => choices.map(toChoice),
  parts: ({ rows, choices }) =>
    rows.map((row) => ({ ...toChoice(row), choices: choices.map(({ id }) => id) })),

  key(body) {
    const items = body.rows.map(({ html, answerHtml }) => `<li>${html} → ${answerHtml}</li>`);
    return { ...placing.key(body), correctAnswerHtml: `<ul>${items.join('')}</ul>` };
  },
};
