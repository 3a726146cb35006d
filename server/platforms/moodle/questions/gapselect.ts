import { GAP } from '#contract/constants';
import { contentOf } from '../site/html';
import { gapFor, menusNamed, readMenus, writeMenus } from './controls';
import { PLACE, placedKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { reviewsOf, verdictByClass } from './verdicts';

export const gapselect: MoodleQuestionType<'gapselect'> = {
  read({ type, controls, stem, keySentence }) {
    const gaps = menusNamed(/^p\d+$/, controls).map((gap) => ({
      ...gap,
      _id: gap.name,
      displayLabel: '',
      verdict: verdictByClass(gap.element),
    }));
    if (type !== 'gapselect' || gaps.length === 0) return null;
    const menus = readMenus(gaps);
    for (const { _id, element } of gaps) {
      const drawn = element.closest('span.control') ?? element;
      drawn.replaceWith(gapFor(_id));
    }
    const stemHtml = contentOf(stem);
    const pattern = stemHtml.replace(GAP, `[${PLACE}]`);
    const partReviews = reviewsOf(gaps, menus.answer.placed);
    return { ...menus, stemHtml, key: { ...placedKey(keySentence, pattern, menus), partReviews } };
  },

  write: writeMenus,
};
