import type { Filled } from '#contract/kinds/filled';
import type { Choice, Part } from '#contract/questions';
import { escapeHtml, htmlToText } from '../../../html/text';
import { withContentIds } from './content';
import { BLANK, toChoice, valueOf } from './controls';
import { writtenKey } from './key';
import type { Key, MoodleQuestionType } from './question-type';
import { looksLike } from './variants';
import { verdictByClass } from './verdicts';

/** A numerical or calculated question whose unit is picked. Its parts are named after its fields. */
export const quantity: MoodleQuestionType<'quantity'> = {
  read({ type, controls, keySentence }) {
    const box = controls.find(({ name }) => name === 'answer')?.element;
    const pickers = controls.filter(({ name }) => name === 'unit').map(({ element }) => element);
    const [picker] = pickers;
    if (looksLike(type) !== 'numerical' || !box || !picker) return null;
    const isMenu = picker.tagName === 'SELECT';
    const units = withContentIds(
      (isMenu ? picker.querySelectorAll('option') : pickers)
        .filter((one) => valueOf(one) !== '')
        .map((one) => ({
          value: valueOf(one),
          isPicked: one.hasAttribute(isMenu ? 'selected' : 'checked'),
          displayLabel: escapeHtml(valueOf(one)),
        })),
    );
    const number: Part = { _id: 'answer', displayLabel: '', choices: [], control: 'number' };
    const unit: Part = {
      _id: 'unit',
      displayLabel: '',
      choices: units.map(({ _id }) => _id),
      control: isMenu ? 'menu' : 'radios',
    };
    const isUnitFirst = controls[0]?.name === 'unit';

    const filled: Filled = {};
    const picked = units.find(({ isPicked }) => isPicked);
    if (valueOf(box).trim()) filled.answer = valueOf(box);
    if (picked) filled.unit = picked._id;
    // Any unit of the list is right with its own number, though the key names only one.
    const verdict = verdictByClass(box);
    const partReviews =
      verdict === 'correct' ? { answer: { verdict }, unit: { verdict } } : undefined;

    box.replaceWith(BLANK);
    picker.closest('.unitchoices')?.remove();
    return {
      choices: units.map(toChoice),
      parts: isUnitFirst ? [unit, number] : [number, unit],
      answer: { filled },
      fieldMap: Object.fromEntries(units.map(({ _id, value }) => [_id, value])),
      key: { ...keyIn(keySentence, units, isUnitFirst), partReviews },
    };
  },

  write: ({ filled: { answer = '', unit = '' } }, units) => ({
    answer: String(answer).trim(),
    unit: units[String(unit)] ?? '',
  }),
};

function keyIn(sentence: string, units: Choice[], isUnitFirst: boolean): Key {
  const inWords = writtenKey(sentence);
  const words = htmlToText(inWords.correctAnswerHtml ?? '').split(' ');
  const text = (isUnitFirst ? words.pop() : words.shift()) ?? '';
  const unit = units.find(({ displayLabel }) => htmlToText(displayLabel) === words.join(' '));
  if (!unit) return inWords;
  return { ...inWords, key: { filled: { answer: { text }, unit: { choices: [unit._id] } } } };
}
