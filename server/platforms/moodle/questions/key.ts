import type { Offer } from '#contract/kinds/kind';
import type { Choice } from '#contract/questions';
import { essenceOf } from './content';
import type { Key } from './question-type';

/** "The correct answer is: ", in whatever words the site uses. */
const LEAD_IN = /^[^<:：]*[:：]\s*/;
/** Many identical choices could be put in order in too many ways to try. */
const MAX_STEPS = 5000;

/** The key of a question that is not answered by picking choices. */
export function writtenKey(sentence: string): Key {
  return LEAD_IN.test(sentence)
    ? { correctAnswerHtml: sentence.replace(LEAD_IN, '') }
    : { keySentenceHtml: sentence };
}

/**
 * Moodle names the right choices only in a sentence, joined by commas. They are known if exactly
 * one set of choices spells out the whole of it. Otherwise the sentence has to speak for itself.
 */
export function choiceKey(sentence: string, choices: Choice[]): Key {
  const leadIn = LEAD_IN.exec(sentence)?.[0];
  if (leadIn === undefined) return { keySentenceHtml: sentence };
  const readings = spell(squeeze(sentence.slice(leadIn.length)), choices).filter((ids) => {
    if (leadIn.startsWith('The correct answer is')) return ids.length === 1;
    return !leadIn.startsWith('The correct answers are') || ids.length > 1;
  });
  const [only] = readings;
  return only && readings.length === 1 ? { correctChoices: only } : { keySentenceHtml: sentence };
}

/** Stands for a part's right choice in a pattern. No course text holds it. */
export const PLACE = '\uFFFF';

/**
 * The key of a question made of parts. `pattern` is Moodle's wording of it, with a `PLACE` for each
 * part in turn. The right choices are known if exactly one way of filling those gives the sentence.
 */
export function placedKey(sentence: string, pattern: string, { choices, parts }: Offer): Key {
  const inWords = writtenKey(sentence);
  if (!inWords.correctAnswerHtml) return inWords;
  const text = squeeze(inWords.correctAnswerHtml);
  const [opening = '', ...between] = squeeze(pattern).split(PLACE);
  const words = new Map(choices.map(({ _id, displayLabel }) => [_id, squeeze(displayLabel)]));

  let readings = text.startsWith(opening) ? [{ at: opening.length, placed: {} }] : [];
  for (const [index, part] of parts.entries()) {
    readings = readings.flatMap(({ at, placed }) =>
      part.choices.flatMap((id) => {
        const next = `${words.get(id) ?? PLACE}${between[index] ?? PLACE}`;
        if (!text.startsWith(next, at)) return [];
        return { at: at + next.length, placed: { ...placed, [part._id]: id } };
      }),
    );
    if (readings.length > MAX_STEPS) return inWords;
  }
  const [only, ...others] = readings.filter(({ at }) => at === text.length);
  return only && others.length === 0 ? { ...inWords, key: { placed: only.placed } } : inWords;
}

/**
 * Moodle drops a choice's paragraph tags in the sentence, and the space around them. In a gap, it
 * writes hyphens that do not break.
 */
function squeeze(html: string): string {
  return essenceOf(html).replaceAll(' ', '').replaceAll('\u2011', '-');
}

/** Each set of choices that, joined by commas, gives `text`. */
function spell(text: string, choices: Choice[]): string[][] {
  const words = choices.map(({ _id, displayLabel }) => ({ _id, text: squeeze(displayLabel) }));
  const found = new Map<string, string[]>();
  let steps = 0;

  function extend(at: number, used: string[]): void {
    if (++steps > MAX_STEPS) return;
    for (const word of words) {
      if (used.includes(word._id) || !text.startsWith(word.text, at)) continue;
      const end = at + word.text.length;
      const ids = [...used, word._id];
      if (end === text.length) found.set(ids.toSorted().join(), ids);
      else if (text[end] === ',') extend(end + 1, ids);
    }
  }

  extend(0, []);
  return steps > MAX_STEPS ? [] : [...found.values()];
}
