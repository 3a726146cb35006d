import { ContentError, quoted } from '../../problems';
import { answerIn, readLabel, readLetter, type Line } from './lines';

/** The species whose initial is the letter of a likely last choice. */
const SPECIES =
  /^(C\. (albicans|botulinum|diff|diphtheriae|jejuni|neoformans|perfringens|tetani|trachomatis)|D\. (latum|medinensis)|E\. (coli|faecalis|faecium|granulosus|histolytica|vermicularis)|F\. (gigantica|hepatica|tularensis))/;

/** The text of each choice. A line with no letter continues the choice above it. */
export function readChoices(lines: Line[]): string[] {
  const choices: string[] = [];
  const lastLabelled = lines.findLastIndex(({ label }) => label);
  for (const [at, { number, text, label }] of lines.entries()) {
    if (label?.place === choices.length) {
      if (at === lastLabelled) requireNoSpecies(text, choices, number);
      choices.push(label.rest);
    } else if (label) {
      const advice = 'Letter the choices in order, and keep each on one line.';
      throw new ContentError(`The letter of ${quoted(text)} is out of order. ${advice}`, number);
    } else if (at < lastLabelled || continuesSentence(text, choices.length)) {
      choices.push(`${choices.pop() ?? ''} ${text}`.trim());
    } else {
      const advice = 'Give it a letter such as "D.", or join it to the line above.';
      throw new ContentError(`${quoted(text)} may or may not be a choice. ${advice}`, number);
    }
  }
  return choices;
}

function continuesSentence(text: string, nextPlace: number): boolean {
  return /^\p{Ll}/u.test(text) && readLetter(text.split(/\s/, 1)[0] ?? '') !== nextPlace;
}

function requireNoSpecies(text: string, earlier: string[], line: number): void {
  if (!SPECIES.test(text) || earlier.some((choice) => /^\p{Ll}{3}/u.test(choice))) return;
  const advice = 'Put a letter before it, or join it to the line above.';
  throw new ContentError(`${quoted(text)} may be a species or a lettered choice. ${advice}`, line);
}

/** The place of the choice that an ANSWER line names. It may repeat that choice's text. */
export function readKey(line: Line, choices: string[]): number {
  const given = answerIn(line) ?? '';
  const label = readLabel(given);
  const repeats = label && label.rest.toLowerCase() === choices[label.place]?.toLowerCase();
  const place = readLetter(given) ?? (repeats ? label.place : null);
  if (place === null) {
    throw new ContentError(`ANSWER takes one letter, not ${quoted(given)}.`, line.number);
  }
  if (place >= choices.length) {
    throw new ContentError(`Its ANSWER, ${quoted(given)}, is not among its choices.`, line.number);
  }
  return place;
}
