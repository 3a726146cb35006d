import { countHits, judgeMarkers, type MarkedKey } from '#contract/kinds/marked';
import { middleOf, type Shape } from '#contract/kinds/zones';
import type { AnswerTo } from '#contract/question-types';
import { pairUp, toDraggableChoice, type Draggable, type DraggableDraft } from '../draggables';
import type { GradedRules } from '../question-type';

export interface Markers {
  type: 'markers';
  pictureHtml: string;
  items: Draggable[];
  targets: { shape: Shape; right: number }[];
}

export function buildMarkers(
  pictureHtml: string,
  drafts: DraggableDraft[],
  zones: { shape: Shape; right: DraggableDraft }[],
): Markers {
  return { type: 'markers', pictureHtml, ...pairUp(drafts, zones) };
}

export const markers: GradedRules<Markers, AnswerTo<'markers'>> = {
  choices: ({ items }) => items.map(toDraggableChoice),
  picture: ({ pictureHtml }) => pictureHtml,
  // Authors list the markers that belong nowhere last.
  shufflesChoices: () => true,

  grade(body, { marked }) {
    // Markers beyond the number of zones lower the mark, so that covering the picture does not pay.
    const outOf = Math.max(body.targets.length, Object.values(marked).flat().length);
    return { credit: countHits(marked, zonesOf(body)) / outOf, feedbackHtml: '' };
  },

  key(body) {
    const lines = body.targets.map(
      ({ shape, right }) => `<li>${body.items[right]?.html} (${middleOf(shape).join(', ')})</li>`,
    );
    return {
      correctAnswerHtml: `<ul>${lines.join('')}</ul>`,
      key: { marked: { zones: zonesOf(body), isWhole: true } },
    };
  },

  reviewParts: (body, { marked }) =>
    Object.fromEntries(
      Object.entries(judgeMarkers(marked, zonesOf(body))).map(([id, verdict]) => [id, { verdict }]),
    ),
};

function zonesOf({ items, targets }: Markers): MarkedKey['zones'] {
  return targets.map(({ shape, right }) => ({ choice: items[right]?.id ?? '', shape }));
}
