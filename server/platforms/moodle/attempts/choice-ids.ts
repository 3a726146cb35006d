import { renamedAnswer } from '#contract/answers';
import type { Rename } from '#contract/kinds/kind';
import type { Choice } from '#contract/questions';
import { essenceOf, withContentIds } from '../questions/content';
import type { Slot } from '../questions/read-question';
import { isRespelling } from './spelling';

/**
 * A choice is named by its words, so correcting them and regrading would orphan a pick that is
 * still on the student's device. While the attempt is open, a corrected choice, or row of a
 * matching question, keeps the id under which the student first saw it.
 */
export function keepChoiceIds(known: Slot[], fresh: Slot[]): Slot[] {
  const byPrefix = new Map(known.map((slot) => [slot.prefix, slot.question]));
  return fresh.map((slot) => {
    const { question } = slot;
    const before = byPrefix.get(slot.prefix);
    if (before?.type !== question.type) return slot;
    const choiceId = formerIds(before.choices, question.choices);
    return renamed(slot, choiceId, formerIds(before.parts, question.parts));
  });
}

function formerIds(before: Choice[], after: Choice[]): Rename {
  if (after.every(({ _id }, index) => _id === before[index]?._id)) return (id) => id;
  const [olds, news] = [withContentIds(before), withContentIds(after)];
  const [oldTexts, newTexts] = [before.map(textOf), after.map(textOf)];
  const isAlikeOnlyAt = (place: number, text: string, others: string[]) =>
    others.every((other, index) => isRespelling(text, other) === (index === place));

  const ids = new Map(
    after.map(({ _id }, place) => {
      const unchanged = before[olds.findIndex((old) => old._id === news[place]?._id)];
      // A regrade keeps the number of choices and their places.
      const isCorrected =
        before.length === after.length &&
        isAlikeOnlyAt(place, oldTexts[place] ?? '', newTexts) &&
        isAlikeOnlyAt(place, newTexts[place] ?? '', oldTexts);
      return [_id, (unchanged ?? (isCorrected ? before[place] : undefined))?._id ?? _id];
    }),
  );
  const areDistinct = new Set(ids.values()).size === ids.size;
  return (id) => (areDistinct ? (ids.get(id) ?? id) : id);
}

function textOf({ displayLabel }: Choice): string {
  return essenceOf(displayLabel);
}

function renamed(slot: Slot, choiceId: Rename, partId: Rename): Slot {
  const { choices, parts, answer } = slot.question;
  const question = {
    ...slot.question,
    choices: choices.map((choice) => ({ ...choice, _id: choiceId(choice._id) })),
    parts: parts.map((part) => ({
      ...part,
      _id: partId(part._id),
      choices: part.choices.map(choiceId),
    })),
    answer: answer && renamedAnswer(answer, choiceId, partId),
  };
  // A field map has choices' ids in its keys, alone or after a colon, and parts' ids as values.
  const fields = Object.entries(slot.fieldMap).map(
    ([key, value]) => [key.split(':').map(choiceId).join(':'), partId(value)] as const,
  );
  return { ...slot, question, fieldMap: Object.fromEntries(fields) };
}
