import { contentOf } from '../site/html';
import { numberingOf, readTickables, toChoice } from './controls';
import { choiceKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { looksLike } from './variants';

/** Moodle calls this `multichoice` too. Only the checkboxes tell it apart. */
export const multiselect: MoodleQuestionType<'multiselect'> = {
  read(question) {
    const options =
      looksLike(question.type) === 'multichoice' ? readTickables(question, 'checkbox') : [];
    if (options.length === 0) return null;
    return {
      stemHtml: contentOf(question.stem),
      choices: options.map(toChoice),
      choiceNumbering: numberingOf(options),
      answer: { selected: options.filter(({ isChecked }) => isChecked).map(({ _id }) => _id) },
      fieldMap: Object.fromEntries(options.map(({ _id, name }) => [_id, name])),
      key: choiceKey(question.keySentence, options),
    };
  },

  write({ selected }, names) {
    return Object.fromEntries(
      Object.entries(names).map(([id, name]) => [name, selected.includes(id) ? '1' : '0']),
    );
  },
};
