import type { AnswerTo } from '#contract/question-types';
import { pairUp, toDraggableChoice, type Draggable, type DraggableDraft } from '../draggables';
import { placingRules } from '../placing';
import type { GradedRules } from '../question-type';
import { findGaps } from './gapselect';

/** Items, and the gaps or places that take them. Each offers the group of its right item. */
export interface Dropping {
  items: Draggable[];
  targets: { id: string; labelHtml?: string; right: number }[];
}

export interface DragWords extends Dropping {
  type: 'dragwords';
}

export function buildDragWords(text: string, words: DraggableDraft[]) {
  const { stemHtml, gaps } = findGaps(text, words);
  const body: DragWords = { type: 'dragwords', ...pairUp(words, gaps) };
  return { stemHtml, body };
}

export const dragwords: GradedRules<Dropping, AnswerTo<'dragwords'>> = {
  ...placingRules(({ items, targets }: Dropping) =>
    targets.flatMap(({ id, right }) => (items[right] ? { id, right: items[right] } : [])),
  ),
  choices: ({ items }) => items.map(toDraggableChoice),
  parts: ({ items, targets }) =>
    targets.map(({ id, labelHtml = '', right }) => ({
      _id: id,
      displayLabel: labelHtml,
      choices: items.filter(({ group }) => group === items[right]?.group).map((item) => item.id),
    })),
};
