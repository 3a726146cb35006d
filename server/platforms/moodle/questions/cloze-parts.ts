import type { HTMLElement } from 'node-html-parser';
import type { Filled } from '#contract/kinds/filled';
import type { Choice, Part } from '#contract/questions';
import { escapeHtml } from '../../../html/text';
import { contentOf } from '../site/html';
import { withContentIds } from './content';
import { valueOf } from './controls';
import type { Control } from './question-type';

export interface Option extends Choice {
  /** What is sent for it: a value, or a tick box's own field. */
  sent: string;
  isPicked: boolean;
  /** Bears the verdict and the feedback of a picked radio button or tick box. */
  row: HTMLElement | null;
}

/** One sub-question as Moodle drew it. */
export interface ClozePart {
  _id: string;
  control: NonNullable<Part['control']>;
  /** Its box or menu, or the first of its group. */
  input: HTMLElement;
  /** All of it, which gives way to a gap. */
  frame: HTMLElement;
  options: Option[];
  held: Filled[string] | undefined;
}

/** In the order shown. Hidden fields, which clear wrong parts for the next try, are left out. */
export function findParts(controls: Control[]): ClozePart[] {
  const groups = new Map<string, [Control, ...Control[]]>();
  for (const control of controls) {
    const id = /^sub\d+(?=_)/.exec(control.name)?.[0];
    if (!id || control.element.getAttribute('type') === 'hidden') continue;
    groups.set(id, [...(groups.get(id) ?? []), control] as [Control, ...Control[]]);
  }
  return [...groups].map(([_id, group]) => {
    const input = group[0].element;
    const control = controlOf(input);
    const isInline = control === 'text' || control === 'menu';
    const frame = input.closest(isInline ? '.subquestion' : '.answer') ?? input;
    const options = withContentIds(isInline ? optionsOfMenu(input) : group.map(optionOfGroup));
    const picked = options.filter(({ isPicked }) => isPicked).map((option) => option._id);
    const typed = control === 'text' && valueOf(input).trim() ? valueOf(input) : undefined;
    const held = control === 'checkboxes' && picked.length > 0 ? picked : (picked[0] ?? typed);
    return { _id, control, input, frame, options, held };
  });
}

/** Nothing tells a box for a number from a box for words. */
function controlOf(input: HTMLElement): ClozePart['control'] {
  if (input.tagName === 'SELECT') return 'menu';
  const type = input.getAttribute('type');
  if (type === 'radio') return 'radios';
  return type === 'checkbox' ? 'checkboxes' : 'text';
}

/** Unlike other menus, these count from 0. */
function optionsOfMenu(menu: HTMLElement): Omit<Option, '_id'>[] {
  return menu
    .querySelectorAll('option')
    .filter((option) => valueOf(option) !== '')
    .map((option) => ({
      sent: valueOf(option),
      isPicked: option.hasAttribute('selected'),
      row: null,
      displayLabel: escapeHtml(option.text.trim()),
    }));
}

function optionOfGroup({ name, element }: Control): Omit<Option, '_id'> {
  const row = element.closest('div, td');
  return {
    sent: element.getAttribute('type') === 'checkbox' ? name : valueOf(element),
    isPicked: element.hasAttribute('checked'),
    row,
    displayLabel: contentOf(row?.querySelector('label')),
  };
}
