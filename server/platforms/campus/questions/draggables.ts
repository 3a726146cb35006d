import type { Choice } from '#contract/questions';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import { ContentError, quoted } from '../problems';

/** A word, label or marker. Without `uses`, it can be placed any number of times. */
export interface DraggableDraft {
  html: string;
  group: string;
  uses?: number;
}

export type Draggable = DraggableDraft & { id: string };

/**
 * Gives each of `targets` the index of its right item. A student cannot tell two items with one text
 * apart, so they become one, with the uses of both.
 */
export function pairUp<Target extends { right: DraggableDraft }>(
  drafts: DraggableDraft[],
  targets: Target[],
) {
  const idOf = ({ group, html }: DraggableDraft) => digest('word', group, html);
  const items: Draggable[] = [];
  for (const draft of drafts.filter(({ html }) => html !== '')) {
    const twin = items.find(({ id }) => id === idOf(draft));
    if (twin) twin.uses = twin.uses && draft.uses && twin.uses + draft.uses;
    else items.push({ ...draft, id: idOf(draft) });
  }
  const paired = targets.map(({ right, ...target }) => ({
    ...target,
    right: items.findIndex(({ id }) => id === idOf(right)),
  }));
  for (const [index, { html, uses = Infinity }] of items.entries()) {
    const needed = paired.filter(({ right }) => right === index).length;
    if (needed <= uses) continue;
    throw new ContentError(
      `${quoted(htmlToText(html))} belongs in ${needed} places, but can be put in only ${uses}. Mark it <infinite/>.`,
    );
  }
  return { items, targets: paired };
}

export function toDraggableChoice({ id, html, uses }: Draggable): Choice {
  return { _id: id, displayLabel: html, ...(uses && { uses }) };
}
