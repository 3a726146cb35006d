import type { HTMLElement } from 'node-html-parser';
import type { SlotAction } from '#contract/attempts';
import { certainty, type Certainty, type Verdict } from '#contract/questions';
import type { PlatformBehaviour } from '../../platform';
import { contentOf } from '../site/html';
import type { Fields } from './question-type';
import { verdictByClass } from './verdicts';

interface Traits {
  /** A Check `ends` the question or its try, or marks it and leaves it `open`. */
  check?: 'ends' | 'open';
  hasTries?: true;
  asksCertainty?: true;
}

/**
 * Moodle's behaviours by name, with null for those that only take answers. Under any other, a
 * question may be locked in a way that is not known here, and Moodle would then ignore a save.
 */
export const behaviours = new Map<string, Traits | null>([
  ['deferredfeedback', null],
  ['manualgraded', null],
  ['informationitem', null],
  ['deferredcbm', { asksCertainty: true }],
  ['immediatefeedback', { check: 'ends' }],
  ['immediatecbm', { check: 'ends', asksCertainty: true }],
  ['interactive', { check: 'ends', hasTries: true }],
  ['interactivecountback', { check: 'ends', hasTries: true }],
  ['adaptive', { check: 'open' }],
  ['adaptivenopenalty', { check: 'open' }],
]);

const VERDICT_WORDS = new Map<string, Verdict>([
  ['correct', 'correct'],
  ['partially correct', 'partial'],
  ['incorrect', 'incorrect'],
]);

export interface DrawnBehaviour {
  /** Left out for a question that only takes answers. */
  shown?: PlatformBehaviour;
  isKnown: boolean;
  isChecked: boolean;
  hasTries: boolean;
  certainty?: Certainty;
  /** What Moodle's page sends with Try again, where a hint clears the wrong parts. */
  retryFields?: Fields;
}

interface Frame {
  root: HTMLElement;
  classes: string[];
  prefix: string;
  isOpen: boolean;
  /** A Check of the answer that it holds has just been sent. */
  isJustChecked: boolean;
}

/** Reads what a question's behaviour drew, and takes it out of the tree. */
export function takeBehaviour(frame: Frame): DrawnBehaviour {
  const { root, classes, prefix, isOpen, isJustChecked } = frame;
  // Each question has its own: an essay is marked by hand whatever its quiz prefers.
  const name = classes.find((one) => behaviours.has(one));
  const traits = behaviours.get(name ?? '');
  if (!traits) return { isKnown: name !== undefined, isChecked: false, hasTries: false };

  const control = (field: string) => root.querySelector(`[name="${prefix}${field}"]`);
  const inOutcome = (selector: string) => root.querySelector(`.content > .outcome > ${selector}`);
  const offers: Record<SlotAction, unknown> = {
    check: control('-submit'),
    tryAgain: control('-tryagain'),
    redo: inOutcome('.extra-feedback [name^=redoslot]'),
  };
  const actions = (Object.keys(offers) as SlotAction[]).filter((one) => isOpen && offers[one]);
  const isChecked = traits.check === 'ends' && !offers.check;
  const status = root.querySelector('.info > .state')?.text.trim() ?? '';
  const tries = traits.hasTries && (offers.check ?? offers.tryAgain) && /\d+/.exec(status)?.[0];
  const given = root.querySelector(`[name="${prefix}-certainty"][checked]`)?.getAttribute('value');
  const objection = classes.includes('invalidanswer') && root.querySelector('.validationerror');
  const badge = inOutcome('.im-feedback > .correctness')?.remove();
  const verdict =
    traits.check === 'open' && isOpen ? verdictOnHeld(status, badge, isJustChecked) : undefined;

  const shown: PlatformBehaviour = {
    actions,
    asksCertainty: traits.asksCertainty,
    triesLeft: tries ? Number(tries) : undefined,
    problem: (isOpen && objection && objection.text.trim()) || undefined,
    hintHtml: contentOf(inOutcome('.feedback > .hint')?.remove()) || undefined,
    markingHtml: contentOf(inOutcome('.im-feedback')?.remove()) || undefined,
    lastCheck: verdict && { verdict, feedbackHtml: '' },
  };
  root.querySelector('.formulation > .im-controls')?.remove();
  return {
    shown,
    isKnown: true,
    isChecked,
    hasTries: traits.hasTries ?? false,
    certainty: certainty.safeParse(Number(given)).data,
    retryFields: offers.tryAgain ? takeRetryFields(root, prefix) : undefined,
  };
}

/**
 * After one adaptive Check, Moodle draws feedback on every answer that is merely saved, too. With
 * each tap saved, that would be a Check for free. Only the status tells that the last step was one,
 * except that Moodle records no step for a Check of the answer that it marked last.
 */
function verdictOnHeld(status: string, badge: HTMLElement | undefined, isJustChecked: boolean) {
  const isOnHeld = badge && (isJustChecked || badge.text.trim() === status);
  if (!isOnHeld) return VERDICT_WORDS.get(status.toLowerCase());
  return verdictByClass(badge) ?? undefined;
}

/** The hidden fields of an answer. As in a browser, the last of a name counts. */
function takeRetryFields(root: HTMLElement, prefix: string): Fields {
  const fields: Fields = {};
  for (const input of root.querySelectorAll(`.formulation input[type=hidden][name^="${prefix}"]`)) {
    const name = input.getAttribute('name')?.slice(prefix.length) ?? '';
    if (!/^\w/.test(name)) continue;
    fields[name] = input.getAttribute('value') ?? '';
    // One without an id or a class holds the cleared value, and not what is shown.
    if (!input.id && !input.hasAttribute('class')) input.remove();
  }
  return fields;
}
