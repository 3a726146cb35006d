import { htmlToText } from '../../../html/text';
import { readTickables, toChoice, type Tickable } from './controls';
import type { Fields, Key, MoodleQuestionType } from './question-type';

const UNANSWERED = ['notyetanswered', 'notanswered'];
const QUOTED = /['"«‘“„]\s*([^'"»’”“]+?)\s*['"»’”“]/;
const AFTER_COLON = /: ?([^:.]+)\.?$/;

export const truefalse: MoodleQuestionType<'truefalse'> = {
  read(question) {
    const options = question.type === 'truefalse' ? readTickables(question, 'radio') : [];
    if (options.length === 0) return null;
    // An answer that was cleared is still drawn as checked. Only the state tells the truth.
    const isCleared = UNANSWERED.includes(question.state ?? '');
    const checked = isCleared ? undefined : options.find(({ isChecked }) => isChecked);
    return {
      choices: options.map(toChoice),
      answer: { chosen: checked?._id ?? null },
      fieldMap: Object.fromEntries(options.map(({ _id, value }) => [_id, value])),
      key: keyIn(question.keySentence, options),
    };
  },

  /** Every value means True or False, so a blank is sent as no field at all. */
  write({ chosen }, values): Fields {
    const value = values[chosen ?? ''];
    return value === undefined ? {} : { answer: value };
  },
};

function keyIn(sentence: string, options: Tickable[]): Key {
  const text = htmlToText(sentence);
  const named = (QUOTED.exec(text) ?? AFTER_COLON.exec(text))?.[1]?.toLowerCase();
  const right = options.find((option) => htmlToText(option.displayLabel).toLowerCase() === named);
  return right ? { correctChoices: [right._id] } : { keySentenceHtml: sentence };
}
