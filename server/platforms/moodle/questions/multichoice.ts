import { numberingOf, readTickables, toChoice, type Tickable } from './controls';
import { choiceKey } from './key';
import type { DrawnQuestion, MoodleQuestionType } from './question-type';
import { looksLike } from './variants';

/** An empty value would pick the first choice. */
const NO_CHOICE = '-1';

/** Moodle calls both types `multichoice`. Only the kind of input tells them apart. */
function readChoices<Given>(
  question: DrawnQuestion,
  kind: 'radio' | 'checkbox',
  answerOf: (picked: string[]) => Given,
) {
  const options = looksLike(question.type) === 'multichoice' ? readTickables(question, kind) : [];
  if (options.length === 0) return null;
  const sentFor = ({ name, value }: Tickable) => (kind === 'radio' ? value : name);
  return {
    choices: options.map(toChoice),
    choiceNumbering: numberingOf(options),
    answer: answerOf(options.filter(({ isChecked }) => isChecked).map(({ _id }) => _id)),
    fieldMap: Object.fromEntries(options.map((option) => [option._id, sentFor(option)])),
    key: choiceKey(question.keySentence, options),
  };
}

export const multichoice: MoodleQuestionType<'multichoice'> = {
  read: (question) => readChoices(question, 'radio', (picked) => ({ chosen: picked[0] ?? null })),
  write: ({ chosen }, values) => ({ answer: values[chosen ?? ''] ?? NO_CHOICE }),
};

export const multiselect: MoodleQuestionType<'multiselect'> = {
  read: (question) => readChoices(question, 'checkbox', (selected) => ({ selected })),
  write: ({ selected }, names) =>
    Object.fromEntries(
      Object.entries(names).map(([id, name]) => [name, selected.includes(id) ? '1' : '0']),
    ),
};
