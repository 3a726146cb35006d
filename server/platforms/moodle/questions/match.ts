import { contentOf } from '../site/html';
import { withContentIds } from './content';
import { menusNamed, readMenus, writeMenus } from './controls';
import { PLACE, placedKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { looksLike } from './variants';
import { reviewsOf, verdictByClass } from './verdicts';

export const match: MoodleQuestionType<'match'> = {
  read({ type, controls, keySentence }) {
    const menus = menusNamed(/^sub\d+$/, controls);
    if (looksLike(type) !== 'match' || menus.length === 0) return null;
    const rows = withContentIds(
      menus.map((menu) => ({
        ...menu,
        displayLabel: contentOf(menu.element.closest('tr')?.querySelector('.text')),
        verdict: verdictByClass(menu.element.closest('td')),
      })),
    );
    const reading = readMenus(rows);
    const pattern = reading.parts.map(({ displayLabel }) => `${displayLabel} → ${PLACE}`).join();
    const partReviews = reviewsOf(rows, reading.answer.placed);
    return { ...reading, key: { ...placedKey(keySentence, pattern, reading), partReviews } };
  },

  write: writeMenus,
};
