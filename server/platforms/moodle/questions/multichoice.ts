import { contentOf } from '../site/html';
import { numberingOf, readTickables, toChoice } from './controls';
import { choiceKey } from './key';
import type { MoodleQuestionType } from './question-type';
import { looksLike } from './variants';

/** An empty value would pick the first choice. */
const NO_CHOICE = '-1';

export const multichoice: MoodleQuestionType<'multichoice'> = {
  read(question) {
    const options =
      looksLike(question.type) === 'multichoice' ? readTickables(question, 'radio') : [];
    if (options.length === 0) return null;
    return {
      stemHtml: contentOf(question.stem),
      choices: options.map(toChoice),
      choiceNumbering: numberingOf(options),
      answer: { chosen: options.find(({ isChecked }) => isChecked)?._id ?? null },
      fieldMap: Object.fromEntries(options.map(({ _id, value }) => [_id, value])),
      key: choiceKey(question.keySentence, options),
    };
  },

  write: ({ chosen }, values) => ({ answer: values[chosen ?? ''] ?? NO_CHOICE }),
};
