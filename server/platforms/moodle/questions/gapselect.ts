import { GAP_ATTRIBUTE } from '#contract/constants';
import { contentOf } from '../site/html';
import { readMenus, writeMenus } from './controls';
import { writtenKey } from './key';
import type { MoodleQuestionType } from './question-type';

export const gapselect: MoodleQuestionType = {
  type: 'gapselect',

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
    return { ...menus, stemHtml: contentOf(stem), key: writtenKey(keySentence) };
  },

  write: writeMenus,
};
