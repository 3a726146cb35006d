import { TextNode } from 'node-html-parser';
import { GAP } from '#contract/constants';
import { contentOf } from '../site/html';
import { gapFor, menusNamed, readMenus, writeMenus } from './controls';
import { numberIn, readDraggables } from './draggables';
import { PLACE, placedKey } from './key';
import type { DrawnQuestion, MoodleQuestionType } from './question-type';
import { reviewsOf, verdictByClass, verdictByIcon, type MarkedPart } from './verdicts';

/** Adds the stem and the key, once each gap has taken the place of what Moodle drew for it. */
function withStem(drawn: DrawnQuestion, reading: ReturnType<typeof readMenus>, gaps: MarkedPart[]) {
  const stemHtml = contentOf(drawn.stem);
  const key = placedKey(drawn.keySentence, stemHtml.replace(GAP, `[${PLACE}]`), reading);
  const partReviews = reviewsOf(gaps, reading.answer.placed);
  return { ...reading, stemHtml, key: { ...key, partReviews } };
}

export const gapselect: MoodleQuestionType<'gapselect'> = {
  read(question) {
    const gaps = menusNamed(/^p\d+$/, question.controls).map((gap) => ({
      ...gap,
      _id: gap.name,
      displayLabel: '',
      verdict: verdictByClass(gap.element),
    }));
    if (question.type !== 'gapselect' || gaps.length === 0) return null;
    const menus = readMenus(gaps);
    for (const { _id, element } of gaps) {
      const drawn = element.closest('span.control') ?? element;
      drawn.replaceWith(gapFor(_id));
    }
    return withStem(question, menus, gaps);
  },

  write: writeMenus,
};

export const dragwords: MoodleQuestionType<'dragwords'> = {
  read(question) {
    const { type, stem } = question;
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
    return withStem(question, reading, gaps);
  },

  write: writeMenus,
};
