import { contentOf } from '../site/html';
import { withContentIds } from './content';
import { readMenus, writeMenus } from './controls';
import { writtenKey } from './key';
import type { MoodleQuestionType } from './question-type';

export const match: MoodleQuestionType = {
  type: 'match',

  read({ type, controls, stem, keySentence }) {
    const menus = controls.filter(({ name }) => /^sub\d+$/.test(name));
    if (type !== 'match' || menus.length === 0) return null;
    const rows = menus.map((menu) => ({
      ...menu,
      displayLabel: contentOf(menu.element.closest('tr')?.querySelector('.text')),
    }));
    return {
      ...readMenus(withContentIds(rows)),
      stemHtml: contentOf(stem),
      key: writtenKey(keySentence),
    };
  },

  write: writeMenus,
};
