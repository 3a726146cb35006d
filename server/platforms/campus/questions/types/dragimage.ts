import type { Point } from '#contract/kinds/zones';
import type { AnswerTo, Payloads } from '#contract/question-types';
import { escapeHtml, htmlToText } from '../../../../html/text';
import { pairUp, type DraggableDraft } from '../draggables';
import type { GradedRules } from '../question-type';
import { dragwords, type Dropping } from './dragwords';

export interface DragImage extends Dropping {
  type: 'dragimage';
  pictureHtml: string;
  targets: (Dropping['targets'][number] & { corner: Point })[];
}

export function buildDragImage(
  pictureHtml: string,
  drafts: DraggableDraft[],
  places: { name: string; corner: Point; right: DraggableDraft }[],
): DragImage {
  const targets = places.map(({ name, ...place }, index) => {
    // Moodle reads a place's name only to a screen reader, so some authors write the answer there.
    const words = htmlToText(place.right.html.replace(/<img [^>]*alt="([^"]*)"[^>]*>/, '$1'));
    const isKey = name.toLowerCase() === words.toLowerCase();
    return { ...place, id: `place${index + 1}`, labelHtml: isKey ? '' : escapeHtml(name) };
  });
  return { type: 'dragimage', pictureHtml, ...pairUp(drafts, targets) };
}

export const dragimage = {
  ...dragwords,
  picture: ({ pictureHtml }: DragImage) => pictureHtml,
  payload: ({ targets }: DragImage): Payloads => ({
    dragimage: { places: Object.fromEntries(targets.map(({ id, corner }) => [id, corner])) },
  }),
} satisfies GradedRules<DragImage, AnswerTo<'dragimage'>>;
