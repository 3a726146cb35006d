/** How the stand-in reads and marks a response. `order` holds the choices as this attempt shows them. */

import { isInside } from '../../../contract/kinds/zones';
import { essayResponseIn } from './essays';

const integer = (value) => String(Number.parseInt(value, 10) || 0);

export const gapsOf = (question) =>
  [...question.text.matchAll(/\[\[(.+?)]]/g)].map((gap) => gap[1]);

/** The right choice for each drop-down, by field name. */
export function menusOf(question) {
  return question.type === 'match'
    ? Object.values(question.pairs).map((right, row) => [`sub${row}`, right])
    : gapsOf(question).map((right, gap) => [`p${gap + 1}`, right]);
}

/** A cloze's gap is a box for the word in it, unless `parts` says more. */
export const clozePartsOf = (question) =>
  gapsOf(question).map((word, gap) => ({
    name: `sub${gap + 1}`,
    right: [word],
    ...question.parts?.[gap],
  }));

/** Null for an empty part. */
export function partFraction({ name, control, choices, right }, response) {
  const given = response[`${name}_answer`];
  if (control !== 'checkboxes') {
    return given === undefined ? null : Number(right.includes(choices?.[given] ?? given));
  }
  const ticked = choices.filter((_, index) => response[`${name}_choice${index}`]);
  const score = ticked.reduce((sum, one) => sum + (right.includes(one) ? 1 : -1), 0);
  return ticked.length > 0 ? Math.max(0, score / right.length) : null;
}

/** Each gap or drop zone, with the number that its right item has in its group in this attempt. */
export function placesOf({ question, order }) {
  const rights = question.zones?.map(({ right }) => right) ?? gapsOf(question);
  return rights.map((right, index) => {
    const item = question.choices[right];
    const number = order.filter(({ group }) => group === item.group).indexOf(item) + 1;
    return { name: `p${index + 1}`, group: item.group, value: String(number) };
  });
}

const pointsIn = (text = '') =>
  text ? text.split(';').map((pair) => pair.split(',').map(Number)) : [];

export function missedZones(slot) {
  const { question, order } = slot;
  return question.zones.filter(({ shape, coords, right }) => {
    const [first, second, ...others] = pointsIn(coords);
    const [[x, y], [width, height]] = [first, second];
    const hits = {
      circle: (point) => isInside(point, { centre: first, radius: width }),
      rectangle: ([a, b]) => a >= x && a <= x + width && b >= y && b <= y + height,
      polygon: (point) => isInside(point, { corners: [first, second, ...others] }),
    };
    const field = `c${order.indexOf(question.choices[right]) + 1}`;
    return !pointsIn(responseOf(slot)[field]).some(hits[shape]);
  });
}

/** An ordering's items as they stand. Like Moodle, it loses those that a response leaves out. */
export function orderOf(slot) {
  const given = responseOf(slot)[`response_${slot.question.id}`];
  if (given === undefined) return slot.order;
  return given.split(',').flatMap((id) => slot.question.choices[/\d+$/.exec(id)?.[0]] ?? []);
}

/** The posted fields that count, with a blank response as `{}`. Like Moodle, it takes "" for 0. */
export function responseIn({ question }, posted) {
  const picks = (pattern) =>
    Object.fromEntries(
      Object.entries(posted).filter(
        ([name, value]) => pattern.test(name) && integer(value) !== '0',
      ),
    );
  if (question.several) return picks(/^choice\d+$/);
  if (['match', 'gapselect', 'ddwtos', 'ddimageortext'].includes(question.type)) {
    return picks(/^(sub|p)\d+$/);
  }
  // Any step at all counts as an answer to an ordering.
  if (question.type === 'ordering') return { isTouched: '1', ...posted };
  if (question.type === 'multianswer') return clozeResponseIn(question, posted);
  if (question.type === 'ddmarker' || question.units) {
    return Object.fromEntries(
      Object.entries(posted).filter(([name, value]) => /^\w/.test(name) && value !== ''),
    );
  }
  if (question.type === 'essay') return essayResponseIn(question, posted);
  if (posted.answer === undefined) return {};
  if (question.type === 'truefalse') return { answer: integer(posted.answer) === '0' ? '0' : '1' };
  if (question.type === 'multichoice') {
    return posted.answer === '-1' ? {} : { answer: integer(posted.answer) };
  }
  return posted.answer.trim() === '' ? {} : posted;
}

function clozeResponseIn(question, posted) {
  const fields = clozePartsOf(question).flatMap(({ name, control }) =>
    Object.entries(posted)
      .filter(([field]) => field.startsWith(`${name}_`))
      .map(([field, value]) => [field, control === 'radios' ? integer(value) : value])
      .filter(([, value]) => value !== ({ radios: '-1', checkboxes: '0' }[control] ?? '')),
  );
  return Object.fromEntries(fields);
}

const share = (items, score) =>
  items.reduce((sum, ...rest) => sum + Number(score(...rest)), 0) / items.length;

export const responseOf = (slot) => slot.autosaved ?? slot.steps.at(-1);
export const isAnswered = (slot) => Object.keys(responseOf(slot)).length > 0;

/** From 0 to 1, or null for an essay that awaits its teacher. */
export function fractionOf(slot) {
  const { question, order } = slot;
  const response = responseOf(slot);
  // Moodle marks an ordering as it stands, touched or not.
  if (question.type === 'ordering') {
    return share(question.choices, (item, place) => orderOf(slot)[place] === item);
  }
  if (!isAnswered(slot)) return 0;
  if (question.units) {
    const isRight = Number(response.answer) === question.right * question.units[response.unit];
    return isRight ? 1 : Number(response.answer === question.right) / 2;
  }
  if (question.several) {
    const picked = order.filter((_, index) => response[`choice${index}`]);
    const score = picked.reduce((sum, one) => sum + (question.right.includes(one) ? 1 : -1), 0);
    return Math.max(0, score / question.right.length);
  }
  switch (question.type) {
    case 'multichoice':
      return Number(question.right.includes(order[response.answer]));
    case 'truefalse':
      return Number((response.answer === '1') === question.right);
    case 'match':
    case 'gapselect': {
      const menus = menusOf(question);
      const right = menus.filter(([name, choice]) => order[response[name] - 1] === choice);
      return right.length / menus.length;
    }
    case 'multianswer':
      return share(clozePartsOf(question), (part) => partFraction(part, response));
    case 'ddwtos':
    case 'ddimageortext':
      return share(placesOf(slot), ({ name, value }) => response[name] === value);
    case 'ddmarker': {
      const placed = Object.values(response).flatMap((points) => pointsIn(points));
      const { length } = question.zones;
      return (length - missedZones(slot).length) / Math.max(length, placed.length);
    }
    case 'essay':
      return null;
    default:
      return Number(response.answer.trim().toLowerCase() === question.right.toLowerCase());
  }
}
