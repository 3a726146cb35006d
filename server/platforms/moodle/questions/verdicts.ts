import type { HTMLElement } from 'node-html-parser';
import type { Part, PartReview, Verdict } from '#contract/questions';
import { hasClass } from '../site/html';

/** How Moodle marks one row, gap or item: with a class, or else only with a tick or a cross. */

const CLASSES: [Verdict, string[]][] = [
  ['correct', ['correct']],
  ['partial', ['partiallycorrect', 'partial66', 'partial33', 'partial00']],
  ['incorrect', ['incorrect']],
];
/** A theme draws an icon from a font, or as a picture. */
const ICONS: [Verdict, RegExp][] = [
  ['correct', /\btext-success\b|grade_correct\b/],
  ['incorrect', /\btext-danger\b|grade_incorrect\b/],
];

export function verdictByClass(element: HTMLElement | null | undefined): Verdict | null {
  return CLASSES.find(([, names]) => element && hasClass(element, ...names))?.[0] ?? null;
}

export function verdictByIcon(icon: HTMLElement | null | undefined): Verdict | null {
  if (!icon || !hasClass(icon, 'icon')) return null;
  return ICONS.find(([, pattern]) => pattern.test(icon.rawAttrs))?.[0] ?? null;
}

export type MarkedPart = Pick<Part, '_id'> & { verdict: Verdict | null };

/** Undefined if Moodle marks none. It calls some empty parts wrong and leaves others unmarked. */
export function reviewsOf(
  marked: MarkedPart[],
  held: Record<string, unknown>,
): Record<string, PartReview> | undefined {
  if (marked.every(({ verdict }) => verdict === null)) return undefined;
  return Object.fromEntries(
    marked.map(({ _id, verdict }) => [_id, { verdict: _id in held ? verdict : 'unanswered' }]),
  );
}
