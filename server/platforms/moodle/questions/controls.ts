import type { HTMLElement } from 'node-html-parser';
import { GAP_ATTRIBUTE } from '#contract/constants';
import type { AnswerIn } from '#contract/question-types';
import type { Choice, ChoiceNumbering, Part } from '#contract/questions';
import { escapeHtml } from '../../../html/text';
import { contentOf, elementsIn, hasClass } from '../site/html';
import { withContentIds } from './content';
import type { Control, DrawnQuestion, FieldMap, Fields } from './question-type';

/** Stands for a box or drop-down that Moodle drew inside a stem. */
export const BLANK = '_____';

export const gapFor = (partId: string) => `<span ${GAP_ATTRIBUTE}="${partId}"></span>`;

export interface Tickable extends Choice {
  name: string;
  value: string;
  isChecked: boolean;
  /** The letter or number that Moodle put before it, such as "a.". */
  number: string;
}

/** A multiple-choice question's options, without the hidden one that clears it. */
export function readTickables({ controls }: DrawnQuestion, kind: 'radio' | 'checkbox'): Tickable[] {
  const inputs = controls.filter(
    ({ element }) => element.getAttribute('type') === kind && valueOf(element) !== '-1',
  );
  return withContentIds(
    inputs.map(({ name, element }) => ({
      name,
      value: valueOf(element),
      isChecked: element.hasAttribute('checked'),
      ...labelOf(element),
    })),
  );
}

function labelOf(input: HTMLElement): Pick<Tickable, 'number' | 'displayLabel'> {
  let row = input.parentNode;
  while (row && row.rawTagName !== 'div') row = row.parentNode;
  const label = (row ? elementsIn(row) : []).find(
    (one) => one.rawTagName === 'label' || one.rawAttrs.includes('data-region="answer-label"'),
  );
  const inLabel = (name: string) => label && elementsIn(label).find((one) => hasClass(one, name));
  const drawn = inLabel('answernumber')?.remove();
  return {
    number: drawn?.text.trim() ?? '',
    displayLabel: contentOf(inLabel('flex-fill') ?? label),
  };
}

const NUMBERINGS = new Map<string, ChoiceNumbering>([
  ['A', 'ABCD'],
  ['1', '123'],
  ['i', 'iii'],
  ['I', 'IIII'],
  ['', 'none'],
]);

/** The web service does not name the style, so the first label tells it. Undefined for a, b, c. */
export function numberingOf([first]: Tickable[]): ChoiceNumbering | undefined {
  return first && NUMBERINGS.get(first.number.replace(/\.$/, ''));
}

export function toChoice({ _id, displayLabel }: Choice): Choice {
  return { _id, displayLabel };
}

export function valueOf(control: HTMLElement): string {
  const holder = control.tagName === 'SELECT' ? control.querySelector('[selected]') : control;
  return holder?.getAttribute('value') ?? '';
}

export interface Menu extends Control {
  _id: string;
  displayLabel: string;
}

/** After a wrong try, hidden fields of the same names may follow them. */
export function menusNamed(pattern: RegExp, controls: Control[]): Control[] {
  return controls.filter(({ name, element }) => element.tagName === 'SELECT' && pattern.test(name));
}

/** The choices, parts and answer of a question that is made of drop-downs. */
export function readMenus(menus: Menu[]) {
  const choices = new Map<string, Choice>();
  const placed: Record<string, string> = {};
  const fieldMap: FieldMap = {};

  const parts = menus.map(({ _id, displayLabel, name, element }): Part => {
    const options = withContentIds(
      element
        .querySelectorAll('option')
        .map((option) => ({ value: valueOf(option), displayLabel: escapeHtml(option.text.trim()) }))
        .filter(({ value }) => Number(value) > 0),
    );
    for (const option of options) {
      choices.set(option._id, toChoice(option));
      fieldMap[`${name}:${option._id}`] = option.value;
      if (option.value === valueOf(element)) placed[_id] = option._id;
    }
    fieldMap[name] = _id;
    return { _id, displayLabel, choices: options.map((option) => option._id) };
  });
  return { choices: [...choices.values()], parts, answer: { placed }, fieldMap };
}

export function writeMenus({ placed }: AnswerIn<'placed'>, fieldMap: FieldMap): Fields {
  return Object.fromEntries(
    Object.entries(fieldMap)
      .filter(([name]) => !name.includes(':'))
      .map(([name, partId]) => [name, fieldMap[`${name}:${placed[partId] ?? ''}`] ?? '0']),
  );
}
