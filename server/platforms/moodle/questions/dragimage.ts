import { z } from 'zod';
import type { Point } from '#contract/kinds/zones';
import type { Verdict } from '#contract/questions';
import { cleanHtml } from '../site/html';
import { writeMenus } from './controls';
import { pictureOf, readDraggables } from './draggables';
import type { DrawnQuestion, MoodleQuestionType } from './question-type';
import { scriptData } from './script-data';
import { reviewsOf } from './verdicts';

const pixel = z.coerce.number().transform(Math.round);
/** By their numbers. */
const dropZones = z.record(
  z.string(),
  z.object({ text: z.string().nullish(), xy: z.tuple([pixel, pixel]) }),
);

/** Moodle never shows this type's key. */
export const dragimage: MoodleQuestionType<'dragimage'> = {
  read(question) {
    if (question.type !== 'ddimageortext') return null;
    const pictureHtml = pictureOf(question.body.querySelector('img.dropbackground'));
    const zones = scriptData(question, dropZones);
    if (!pictureHtml || !zones) return null;
    const reading = readDraggables(question);
    const places: Record<string, Point> = {};
    for (const part of reading.parts) {
      const zone = zones[part._id.slice(1)];
      if (!zone) return null;
      places[part._id] = zone.xy;
      part.displayLabel = cleanHtml(zone.text, question.siteUrl);
    }
    const verdict = verdictOfEach(question);
    const marked = reading.parts.map(({ _id }) => ({ _id, verdict }));
    return {
      ...reading,
      pictureHtml,
      payload: { dragimage: { places } },
      key: { partReviews: reviewsOf(marked, reading.answer.placed) },
    };
  },

  write: writeMenus,
};

/** Moodle marks no single place, but a whole that is all right or all wrong speaks for each. */
function verdictOfEach({ state, isMarkedByHand }: DrawnQuestion): Verdict | null {
  return !isMarkedByHand && (state === 'correct' || state === 'incorrect') ? state : null;
}
