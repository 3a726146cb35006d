import { contentOf } from '../site/html';
import { withContentIds } from './content';
import { readMenus, writeMenus } from './controls';
import { PLACE, placedKey } from './key';
import type { MoodleQuestionType } from './question-type';

export const match: MoodleQuestionType<'match'> = {
  read({ type, controls, stem, keySentence }) {
    const menus = controls.filter(({ name }) => /^sub\d+$/.test(name));
    if (type !== 'match' || menus.length === 0) return null;
    const rows = menus.map((menu) => ({
      ...menu,
      displayLabel: contentOf(menu.element.closest('tr')?.querySelector('.text')),
    }));
    const reading = readMenus(withContentIds(rows));
    const pattern = reading.parts.map(({ displayLabel }) => `${displayLabel} → ${PLACE}`).join();
    return { ...reading, stemHtml: contentOf(stem), key: placedKey(keySentence, pattern, reading) };
  },

  write: writeMenus,
};
