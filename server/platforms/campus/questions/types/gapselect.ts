import { GAP_ATTRIBUTE } from '#contract/constants';
import type { AnswerTo } from '#contract/question-types';
import { digest } from '../../../../security/digest';
import { MAX_ANSWERS } from '../../limits';
import { ContentError } from '../../problems';
import { toChoice } from '../options';
import { placingRules } from '../placing';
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

export function gapHtml(id: string): string {
  return `<span ${GAP_ATTRIBUTE}="${id}"></span>`;
}

/** In `text`, `[[2]]` is a gap for the second word. That number is the key, so it is taken out. */
export function findGaps<Item extends Word>(text: string, words: Item[]) {
  const gaps: { id: string; right: Item }[] = [];
  const stemHtml = text.replace(/\[\[(\d{1,9})\]\]/g, (mark, number: string) => {
    const right = words[Number(number) - 1];
    if (!right?.html) throw new ContentError(`The gap ${mark} has no choice of that number.`);
    if (gaps.length === MAX_ANSWERS) throw new ContentError(`It has over ${MAX_ANSWERS} gaps.`);
    const id = `gap${gaps.length + 1}`;
    gaps.push({ id, right });
    return gapHtml(id);
  });
  if (gaps.length === 0) throw new ContentError('It has no gap, such as [[1]], in its text.');
  return { stemHtml, gaps };
}

export function buildGapSelect(
  text: string,
  drafts: Word[],
): { stemHtml: string; body: GapSelect } {
  const numbered = drafts.map((word) => ({ ...word, id: digest('word', word.group, word.html) }));
  const { stemHtml, gaps } = findGaps(text, numbered);
  const words = new Map(numbered.filter(({ html }) => html).map((word) => [word.id, word]));
  return { stemHtml, body: { type: 'gapselect', words: [...words.values()], gaps } };
}

export const gapselect: GradedRules<GapSelect, AnswerTo<'gapselect'>> = {
  ...placingRules(({ gaps }: GapSelect) => gaps),
  choices: ({ words }) => words.map(toChoice),
  parts: ({ words, gaps }) =>
    gaps.map(({ id, right }) => ({
      _id: id,
      displayLabel: '',
      choices: words.filter(({ group }) => group === right.group).map((word) => word.id),
    })),
};
