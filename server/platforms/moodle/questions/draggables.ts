import type { HTMLElement } from 'node-html-parser';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { Choice, Part } from '#contract/questions';
import { escapeHtml } from '../../../html/text';
import { digest } from '../../../security/digest';
import { contentOf, hasClass } from '../site/html';
import { withContentIds } from './content';
import { valueOf } from './controls';
import type { DrawnQuestion, FieldMap } from './question-type';

/** The number in a class such as `place3`. */
export function numberIn(element: HTMLElement, name: string): string | undefined {
  return new RegExp(`(?:^|\\s)${name}(\\d+)(?:\\s|$)`).exec(element.classNames)?.[1];
}

/** One of Moodle's own pictures, without the classes that tell its number. Null for any other. */
export function pictureOf(picture: HTMLElement | null): string | null {
  const ref = picture?.getAttribute(PICTURE_ATTRIBUTE);
  const alt = escapeHtml(picture?.getAttribute('alt') ?? '');
  return ref ? `<img ${PICTURE_ATTRIBUTE}="${escapeHtml(ref)}" alt="${alt}">` : null;
}

/** Moodle 4.1 keeps each item on one line, which a phone has no room for. */
function breakable(html: string): string {
  return html.replaceAll('&nbsp;', ' ').replaceAll('\u2011', '-');
}

/** The items and places of a question whose items are dragged into places, each of one group. */
export function readDraggables({ body }: DrawnQuestion) {
  const items = body.querySelectorAll('.draghome').map((element) => ({
    group: numberIn(element, 'group') ?? '',
    value: numberIn(element, 'choice') ?? '',
    limit: hasClass(element, 'infinite') ? {} : { uses: 1 },
    displayLabel: pictureOf(element) ?? breakable(contentOf(element)),
  }));
  // The same word in two groups is two items, each with its own limit.
  const named = [...new Set(items.map(({ group }) => group))].flatMap((group) =>
    withContentIds(items.filter((item) => item.group === group)).map((item) => ({
      ...item,
      _id: digest(item._id, group),
    })),
  );

  const placed: Record<string, string> = {};
  const fieldMap: FieldMap = {};
  // After a wrong try the named field may be cleared already. This one holds what is shown.
  const parts = body.querySelectorAll('input.placeinput').map((input): Part => {
    const _id = `p${numberIn(input, 'place')}`;
    const offered = named.filter(({ group }) => group === numberIn(input, 'group'));
    fieldMap[_id] = _id;
    for (const item of offered) {
      fieldMap[`${_id}:${item._id}`] = item.value;
      if (item.value === valueOf(input)) placed[_id] = item._id;
    }
    return { _id, displayLabel: '', choices: offered.map((item) => item._id) };
  });
  const choices = named.map(({ _id, displayLabel, limit }): Choice => ({
    _id,
    displayLabel,
    ...limit,
  }));
  return { choices, parts, answer: { placed }, fieldMap };
}
