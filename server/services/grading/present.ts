import { GAP } from '#contract/constants';
import type { KeyedQuestion, NamedStudent } from '#contract/grading';
import { sanitise } from '../../html/sanitise';
import { BLANK } from '../../html/text';
import { readClass } from '../../store/class';
import type { Store } from '../../store/store';

export function sanitiseLabel<Item extends { displayLabel: string }>(item: Item): Item {
  return { ...item, displayLabel: sanitise(item.displayLabel) };
}

export function sanitiseKeyed(question: KeyedQuestion): KeyedQuestion {
  let gaps = 0;
  return {
    ...question,
    displayText: sanitise(question.displayText).replace(GAP, () => `(${++gaps})\u00a0${BLANK}`),
    choices: question.choices.map(sanitiseLabel),
    parts: question.parts.map(sanitiseLabel),
    displayKey: sanitise(question.displayKey),
    displayExplanation: sanitise(question.displayExplanation),
  };
}

/** Adds the names that students gave at setup. `arabicName` is empty for one who gave none. */
export async function withNames<Row extends { accountId: string }>(store: Store, rows: Row[]) {
  const ids = rows.map(({ accountId }) => accountId);
  const users = await readClass(store, ids);
  return rows.map((row): Row & Pick<NamedStudent, 'name'> & { arabicName: string } => {
    const { en = [], ar = [] } = users.get(row.accountId)?.profile?.name ?? {};
    return { ...row, name: en.join(' '), arabicName: ar.join(' ').trim() };
  });
}
