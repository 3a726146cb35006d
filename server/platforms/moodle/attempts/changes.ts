import { answerHtml, isBlank, isSameAnswer, traitsOf, valueIn } from '#contract/answers';
import { composedOf } from '#contract/kinds/composed';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import { isTooDeep, MAX_ESSAY_DEPTH } from '../../../html/essay';
import { checkAnswer } from '../../check-answer';
import { isPlainEssay } from '../../plain-essay';
import type { SlotAnswer } from '../../platform';
import { fieldsFor, type Slot } from '../questions/read-question';

/** Each field is two form values, and PHP may silently drop all values after the 1000th. */
const MAX_FIELDS_A_CALL = 450;

/** An answer on its way to a slot. */
export interface Change extends Omit<SlotAnswer, 'slot'> {
  slot: Slot;
}

/** Refuses all of them if one does not fit. The last answer given for a slot counts. */
export function toChanges(slots: Slot[], answers: SlotAnswer[]): Change[] {
  const byNumber = new Map(slots.map((slot) => [slot.question.slot, slot]));
  const changes = new Map<number, Change>();
  for (const { slot: number, answer: given, replaces } of answers) {
    const slot = byNumber.get(number);
    const answer = slot ? forEssay(slot, given) : given;
    checkAnswer(number, slot?.question, answer);
    const fault = findUnstorable(slot, answer);
    if (fault) {
      const userMessage = `Slot ${number} ${fault}.`;
      throw new AppError('invalid_answer', { userMessage, params: { slot: number } });
    }
    changes.set(number, { slot, answer, replaces });
  }
  return [...changes.values()];
}

function findUnstorable({ question }: Slot, answer: Answer): string | null {
  if (answerHtml(question, answer).includes('\0')) {
    return 'holds a character that Moodle cannot store';
  }
  const isDeep = 'composed' in answer && isTooDeep(answer.composed.html);
  return isDeep ? `has formatting that is nested more than ${MAX_ESSAY_DEPTH} deep` : null;
}

/** A client at level 0 answers a `richessay` as plain text, for as long as it holds no more. */
function forEssay({ question: { payload, answer: held } }: Slot, given: Answer): Answer {
  const takesText = isPlainEssay(payload?.richessay, valueIn('composed', held).html);
  if (!takesText || !('written' in given)) return given;
  const { written, ...others } = given;
  return { composed: composedOf(written), ...others };
}

/**
 * A client may be unable to answer a slot: its type is newer than the client, or its essay has been
 * formatted elsewhere. A blank for such a slot must not block submitting.
 */
export function withoutIdleBlanks(slots: Slot[], answers: SlotAnswer[]): SlotAnswer[] {
  const byNumber = new Map(slots.map((slot) => [slot.question.slot, slot]));
  return answers.filter(({ slot: number, answer }) => {
    const slot = byNumber.get(number);
    if (!slot || !isBlank(answer)) return true;
    const { field, level } = traitsOf(slot.question.type);
    const isBeyondClient = level > 0 && field !== null && !(field in forEssay(slot, answer));
    return !isBeyondClient && slot.question.type !== 'unsupported';
  });
}

export function isNew({ slot, answer }: Change): boolean {
  return !isSameAnswer(answer, slot.question.answer);
}

/**
 * Try again leaves a step with no answer in it. Moodle takes a blank for the same as that, drops
 * it without a word, and later grades the answer from before.
 */
export function mayBeDropped({ slot, answer }: Change): boolean {
  return Boolean(slot.hasTries) && isBlank(answer) && !isBlank(slot.question.answer);
}

/** Whether it would replace an answer from Moodle's own page that the student has not seen here. */
export function overwritesUnseen(change: Change): boolean {
  const { slot, replaces } = change;
  return replaces !== undefined && isNew(change) && !isSameAnswer(replaces, slot.question.answer);
}

/**
 * The slot once Moodle has taken the change. Moodle counts a step for each new answer without
 * saying so. A wrong guess does no harm: the next save is refused, and read afresh.
 */
export function applied(change: Change): Slot {
  const { slot, answer } = change;
  const sequence = slot.sequence + (isNew(change) ? 1 : 0);
  const { behaviour } = slot.question;
  const question = { ...slot.question, answer };
  // What a Check said of the answer before does not hold for this one.
  if (behaviour && isNew(change)) {
    question.behaviour = { ...behaviour, lastCheck: undefined, problem: undefined };
  }
  return { ...slot, sequence, isInDoubt: false, question };
}

export function inBatches(changes: Change[]): Change[][] {
  const batches: Change[][] = [];
  let room = 0;
  for (const change of changes) {
    const size = fieldsFor(change.slot, change.answer).length;
    if (size > room) {
      batches.push([]);
      room = MAX_FIELDS_A_CALL;
    }
    batches.at(-1)?.push(change);
    room -= size;
  }
  return batches;
}
