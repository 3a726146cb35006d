import { GAP, GAP_ATTRIBUTE } from '#contract/constants';
import { contentOf } from '../site/html';
import { readMenus, writeMenus } from './controls';
import { PLACE, placedKey } from './key';
import type { MoodleQuestionType } from './question-type';

export const gapselect: MoodleQuestionType<'gapselect'> = {
  read({ type, controls, stem, keySentence }) {
    const gaps = controls
      .filter(({ name }) => /^p\d+$/.test(name))
      .map((gap) => ({ ...gap, _id: gap.name, displayLabel: '' }));
    if (type !== 'gapselect' || gaps.length === 0) return null;
    const menus = readMenus(gaps);
    for (const { _id, element } of gaps) {
      const drawn = element.closest('span.control') ?? element;
      drawn.replaceWith(`<span ${GAP_ATTRIBUTE}="${_id}"></span>`);
    }
    const stemHtml = contentOf(stem);
    const pattern = stemHtml.replace(GAP, `[${PLACE}]`);
    return { ...menus, stemHtml, key: placedKey(keySentence, pattern, menus) };
  },

  write: writeMenus,
};
