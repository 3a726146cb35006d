import { ContentError, quoted } from '../../problems';
import { answerIn, readLabel, readLetter, readNumber, type Line } from './lines';

/** The species whose initial is the letter of a likely choice. */
const SPECIES =
  /^(A\. (baumannii|flavus|fumigatus|israelii|lumbricoides)|B\. (anthracis|burgdorferi|cereus|fragilis|pertussis)|C\. (albicans|botulinum|diff(icile)?|diphtheriae|jejuni|neoformans|perfringens|tetani|trachomatis)|D\. (latum|medinensis)|E\. (coli|faecalis|faecium|granulosus|histolytica|vermicularis)|F\. (gigantica|hepatica|tularensis))\b/;
const ANY_SPECIES = /^[A-Z]\. [a-z]{3}/;
const HYPHENATED = /^\p{L}[-–]\S/u;

/** The text of each choice. A line with no letter continues the choice above it. */
export function readChoices(given: Line[]): string[] {
  const lines = given.map((line) =>
    isHyphenatedWord(line, given[0]) ? { ...line, label: null } : line,
  );
  const choices: string[] = [];
  const lastLabelled = lines.findLastIndex(({ label }) => label);
  for (const [at, line] of lines.entries()) {
    const { number, text, label } = line;
    if (label?.place === choices.length) {
      requireNoSpecies(line, lines);
      if (at === lastLabelled) requireOneChoice(line);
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

/** "D-dimer", among choices that are not lettered that way. */
function isHyphenatedWord({ text, label }: Line, first: Line | undefined): boolean {
  if (!label || !first || !HYPHENATED.test(text) || HYPHENATED.test(first.text)) return false;
  return label.style !== first.label?.style || /^\p{Ll}/u.test(label.rest);
}

/** "C. difficile" is surely a letter and a choice only where other choices are in lower case too. */
function requireNoSpecies(line: Line, lines: Line[]): void {
  const { number, text } = line;
  if (!ANY_SPECIES.test(text)) return;
  const others = lines.flatMap((other) => (other === line ? [] : (other.label?.rest ?? [])));
  if (others.some((choice) => /^\p{Ll}{3}/u.test(choice))) return;
  const isAmongSpecies = others.length > 1 && others.every((choice) => ANY_SPECIES.test(choice));
  if (!SPECIES.test(text) && !(isAmongSpecies && /^\S+ [a-z]+(us|um|is|ae|a|i|ns)$/.test(text)))
    return;
  const advice = 'Put a letter before it, or join it to the line above.';
  throw new ContentError(
    `${quoted(text)} may be a species or a lettered choice. ${advice}`,
    number,
  );
}

/** One space is too little to tell "C. Ulnar D. Median" from "C. Low vitamin D. Rickets follows". */
function requireOneChoice({ number, text, label }: Line): void {
  const words = label?.rest.split(' ') ?? [];
  const hasNext = words.slice(1, -1).some((word, at) => {
    const next = readLabel(word);
    if (!label || next?.place !== label.place + 1 || next.style !== label.style) return false;
    return !next.rest && !ANY_SPECIES.test(`${word} ${words[at + 2] ?? ''}`);
  });
  if (!hasNext) return;
  const advice = 'Put each on its own line, or reword it.';
  throw new ContentError(`${quoted(text)} may be one choice or two. ${advice}`, number);
}

/** The place of the choice that an ANSWER line names. It may repeat that choice's text. */
export function readKey(line: Line, choices: string[], areNumbered: boolean): number {
  const given = answerIn(line) ?? '';
  const label = readLabel(given);
  const repeats = label && label.rest.toLowerCase() === choices[label.place]?.toLowerCase();
  const named = areNumbered ? readNumber(given) : readLetter(given);
  const place = named ?? (repeats ? label.place : null);
  if (place === null) {
    throw new ContentError(`ANSWER takes one letter, not ${quoted(given)}.`, line.number);
  }
  if (place >= choices.length) {
    throw new ContentError(`Its ANSWER, ${quoted(given)}, is not among its choices.`, line.number);
  }
  return place;
}
