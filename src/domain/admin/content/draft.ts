import type { DraftChange, DraftItem, Rules } from '#contract/content';
import { faultsOf } from '#contract/content-rules';
import { newId } from '../new-id';

/** What has been done to a draft on this device, and the server has not confirmed. */
export interface Unsent {
  /** In order. */
  changes: DraftChange[];
  /** The question whose form is open. It has an `edit` once something is changed. */
  editing: DraftChange | null;
  /** Only those that were changed. They go with the publication. */
  rules: Rules;
}

export const NOTHING_UNSENT: Unsent = { changes: [], editing: null, rules: {} };
export const ITEMS_A_PAGE = 20;

export function changeTo({ _id, revision }: DraftItem, isRemoved = false): DraftChange {
  return { id: newId(), item: _id, base: revision, isRemoved };
}

export function withEditFinished({ changes, editing, rules }: Unsent): Unsent {
  return { changes: editing?.edit ? [...changes, editing] : changes, editing: null, rules };
}

/** The questions as they will be once these changes have arrived. */
export function withChanges(items: DraftItem[], changes: DraftChange[]): DraftItem[] {
  return items.map((item) => changes.filter((one) => one.item === item._id).reduce(apply, item));
}

function apply(item: DraftItem, { id, isRemoved, edit }: DraftChange): DraftItem {
  if (!edit) return { ...item, revision: id, isRemoved };
  const faults = 'fields' in edit ? faultsOf(edit.fields) : [];
  const problems = faults.map((code) => ({ code, line: null, message: '' }));
  const mended = { edit, problems, isBroken: faults.length > 0, isMended: true };
  return { ...item, ...mended, revision: id, isRemoved, question: undefined };
}

export const hasProblem = (item: DraftItem) => !item.isRemoved && item.problems.length > 0;

export function isDescription({ edit, question }: DraftItem): boolean {
  return (edit && 'fields' in edit ? edit.fields.type : question?.type) === 'description';
}

/** As in the paper, so that removing one question renames no other. A description has none. */
export function numbersOf(items: DraftItem[]): (string | null)[] {
  let number = 0;
  return items.map((item) => (isDescription(item) ? null : String(++number)));
}

/** The place of the first question with a problem after `index`, going round at the end. */
export function nextProblem(items: DraftItem[], index: number): number | undefined {
  const places = items.flatMap((item, at) => (hasProblem(item) ? at : []));
  return places.find((at) => at > index) ?? places[0];
}

export function tally(items: DraftItem[]) {
  const kept = items.filter(({ isRemoved }) => !isRemoved);
  return {
    ready: kept.filter((item) => !item.isBroken && !isDescription(item)).length,
    broken: kept.filter(({ isBroken }) => isBroken).length,
    problems: items.filter(hasProblem).length,
  };
}
