/** How the stand-in reads and marks a response. `order` holds the choices as this attempt shows them. */

const integer = (value) => String(Number.parseInt(value, 10) || 0);

export const gapsOf = (question) =>
  [...question.text.matchAll(/\[\[(.+?)]]/g)].map((gap) => gap[1]);

/** The right choice for each drop-down, by field name. */
export function menusOf(question) {
  return question.type === 'match'
    ? Object.values(question.pairs).map((right, row) => [`sub${row}`, right])
    : gapsOf(question).map((right, gap) => [`p${gap + 1}`, right]);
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
  if (question.type === 'match' || question.type === 'gapselect') return picks(/^(sub|p)\d+$/);
  if (question.type === 'multianswer') return posted;
  if (posted.answer === undefined) return {};
  if (question.type === 'truefalse') return { answer: integer(posted.answer) === '0' ? '0' : '1' };
  if (question.type === 'multichoice') {
    return posted.answer === '-1' ? {} : { answer: integer(posted.answer) };
  }
  return posted.answer.trim() === '' ? {} : posted;
}

export const responseOf = (slot) => slot.autosaved ?? slot.steps.at(-1);
export const isAnswered = (slot) => Object.keys(responseOf(slot)).length > 0;

/** From 0 to 1, or null for an essay that awaits its teacher. */
export function fractionOf(slot) {
  const { question, order } = slot;
  const response = responseOf(slot);
  if (!isAnswered(slot)) return 0;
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
      return Number(response.sub1_answer === gapsOf(question)[0]);
    case 'essay':
      return null;
    default:
      return Number(response.answer.trim().toLowerCase() === question.right.toLowerCase());
  }
}
