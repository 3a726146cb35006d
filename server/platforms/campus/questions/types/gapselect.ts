import { GAP_ATTRIBUTE } from '#contract/constants';
import type { AnswerTo } from '#contract/question-types';
import { digest } from '../../../../security/digest';
import { MAX_ANSWERS } from '../../limits';
import { ContentError } from '../../problems';
import { toChoice } from '../options';
import type { GradedRules } from '../question-type';

/** A gap offers all the words in the group of its right one. */
interface Word {
  html: string;
  group: string;
}

export interface GapSelect {
  type: 'gapselect';
  words: (Word & { id: string })[];
  gaps: { id: string; right: Word & { id: string } }[];
}

/** In `text`, `[[2]]` is a gap for the second word. That number is the key, so it is taken out. */
export function buildGapSelect(
  text: string,
  drafts: Word[],
): { stemHtml: string; body: GapSelect } {
  const numbered = drafts.map((word) => ({ ...word, id: digest('word', word.group, word.html) }));
  const gaps: GapSelect['gaps'] = [];
  const stemHtml = text.replace(/\[\[(\d{1,9})\]\]/g, (mark, number: string) => {
    const right = numbered[Number(number) - 1];
    if (!right?.html) throw new ContentError(`The gap ${mark} has no choice of that number.`);
    if (gaps.length === MAX_ANSWERS) throw new ContentError(`It has over ${MAX_ANSWERS} gaps.`);
    const id = `gap${gaps.length + 1}`;
    gaps.push({ id, right });
    return `<span ${GAP_ATTRIBUTE}="${id}"></span>`;
  });
  if (gaps.length === 0) throw new ContentError('It has no gap, such as [[1]], in its text.');
  const words = new Map(numbered.filter(({ html }) => html).map((word) => [word.id, word]));
  return { stemHtml, body: { type: 'gapselect', words: [...words.values()], gaps } };
}

export const gapselect: GradedRules<GapSelect, AnswerTo<'gapselect'>> = {
  choices: ({ words }) => words.map(toChoice),
  parts: ({ words, gaps }) =>
    gaps.map(({ id, right }) => ({
      _id: id,
      displayLabel: '',
      choices: words.filter(({ group }) => group === right.group).map((word) => word.id),
    })),
  // Authors list the words in the order of their gaps.
  shufflesChoices: () => true,

  grade({ gaps }, { placed }) {
    const filled = gaps.filter(({ id, right }) => placed[id] === right.id);
    return { credit: filled.length / gaps.length, feedbackHtml: '' };
  },

  key({ gaps }) {
    const items = gaps.map(({ right }) => `<li>${right.html}</li>`);
    const placed = Object.fromEntries(gaps.map(({ id, right }) => [id, right.id]));
    return { correctAnswerHtml: `<ol>${items.join('')}</ol>`, key: { placed } };
  },
};
