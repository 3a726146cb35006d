import { TextNode } from 'node-html-parser';
import { GAP } from '#contract/constants';
import { contentOf } from '../site/html';
import { gapFor, writeMenus } from './controls';
import { numberIn, readDraggables } from './draggables';
import { PLACE, placedKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { reviewsOf, verdictByIcon } from './verdicts';

export const dragwords: MoodleQuestionType<'dragwords'> = {
  read(question) {
    const { type, stem, keySentence } = question;
    const drops = type === 'ddwtos' ? (stem?.querySelectorAll('span.drop') ?? []) : [];
    if (drops.length === 0) return null;
    const reading = readDraggables(question);
    const gaps = drops.map((drop) => {
      const _id = `p${numberIn(drop, 'place')}`;
      const after = drop.nextSibling;
      const isIconNext = !(after instanceof TextNode) || after.isWhitespace;
      const verdict = isIconNext ? verdictByIcon(drop.nextElementSibling) : null;
      // Moodle puts a space after each gap, even before a full stop.
      if (after instanceof TextNode) after.rawText = after.rawText.replace(/^ /, '');
      drop.replaceWith(gapFor(_id));
      return { _id, verdict };
    });
    const stemHtml = contentOf(stem);
    const key = placedKey(keySentence, stemHtml.replace(GAP, `[${PLACE}]`), reading);
    const partReviews = reviewsOf(gaps, reading.answer.placed);
    return { ...reading, stemHtml, key: { ...key, partReviews } };
  },

  write: writeMenus,
};
