import { ContentError, quoted } from '../../problems';
import { isPageNumber } from './furniture';
import { readLabel, readLetter, UNLABELLED, type Label, type Line } from './lines';
import { readBareLetter, readNumberLabel } from './loose-labels';
import type { Choice } from './question';
import { ending, join, slice, trim, type Text } from './text';

/** The species whose initial is the letter of a likely choice. */
const SPECIES =
  /^(A\. (baumannii|flavus|fumigatus|israelii|lumbricoides)|B\. (anthracis|burgdorferi|cereus|fragilis|pertussis)|C\. (albicans|botulinum|diff(icile)?|diphtheriae|jejuni|neoformans|perfringens|tetani|trachomatis)|D\. (latum|medinensis)|E\. (coli|faecalis|faecium|granulosus|histolytica|vermicularis)|F\. (gigantica|hepatica|tularensis))\b/;
const ANY_SPECIES = /^[A-Z]\. [a-z]{3}/;
const HYPHENATED = /^\p{L}[-–]\S/u;
const UNFINISHED = / (?:of|the|and|or|by|from)$/;
const MAX_LINES = 500;

/** A line with no letter continues the choice above it. With a fault, the choices are a best effort. */
export function readChoices(given: Line[]): { choices: Choice[]; fault?: ContentError } {
  const lines = given.map((line) =>
    isHyphenatedWord(line, given[0]) ? { ...line, label: null } : line,
  );
  const lastLabelled = lines.findLastIndex(({ label }) => label);
  const groups: { label: Text; parts: Text[]; sources: string[] }[] = [];
  let fault: ContentError | undefined;

  for (const [at, line] of lines.slice(0, MAX_LINES).entries()) {
    const { text, label, source = text } = line;
    const last = groups.at(-1);
    const isContinued =
      at < lastLabelled ||
      last?.parts[0]?.text === '' ||
      continuesSentence(text, groups.length) ||
      UNFINISHED.test(lines[at - 1]?.text.slice(-10) ?? '');
    if (last && !label && (isContinued || isPageNumber(line))) {
      if (!isPageNumber(line)) last.parts.push(line);
      last.sources.push(source);
      continue;
    }
    const doubt = findDoubt(line, groups.length, lines, at === lastLabelled);
    if (doubt) fault ??= new ContentError(doubt, line.number, 'unclear_choices');
    const rest = label?.rest ?? text;
    groups.push({
      label: slice(line, 0, text.length - rest.length),
      parts: [ending(line, rest)],
      sources: [
        source === text
          ? rest
          : ((readLabel(source) ?? readNumberLabel(source) ?? readBareLetter(source))?.rest ??
            rest),
      ],
    });
  }
  if (lines.length > MAX_LINES)
    fault = new ContentError(`Its choices take over ${MAX_LINES} lines.`);
  const choices = groups.map(({ label, parts, sources }) => ({
    label,
    body: trim(join(parts, ' ')),
    source: sources.join(' ').trim(),
  }));
  return { choices, fault };
}

function findDoubt(line: Line, place: number, lines: Line[], isLast: boolean): string | undefined {
  const shown = quoted(line.text);
  if (!line.label) {
    return `${shown} may or may not be a choice. Give it a letter such as "D.", or join it to the line above.`;
  }
  if (line.label.place !== place) {
    return `The letter of ${shown} is out of order. Letter the choices in order, and keep each on one line.`;
  }
  if (line.label.style === UNLABELLED) return undefined;
  if (mayBeSpecies(line, lines)) {
    return `${shown} may be a species or a lettered choice. Put a letter before it, or join it to the line above.`;
  }
  return isLast && mayBeTwo(line.label)
    ? `${shown} may be one choice or two. Put each on its own line, or reword it.`
    : undefined;
}

export function continuesSentence(text: string, nextPlace: number): boolean {
  return /^\p{Ll}/u.test(text) && readLetter(text.split(/\s/, 1)[0] ?? '') !== nextPlace;
}

/** "D-dimer", among choices that are not lettered that way. */
function isHyphenatedWord({ text, label }: Line, first: Line | undefined): boolean {
  if (
    !label ||
    !first ||
    label.style === UNLABELLED ||
    !HYPHENATED.test(text) ||
    HYPHENATED.test(first.text)
  )
    return false;
  return label.style !== first.label?.style || /^\p{Ll}/u.test(label.rest);
}

/** "C. difficile" is surely a letter and a choice only where other choices are in lower case too. */
function mayBeSpecies(line: Line, lines: Line[]): boolean {
  const { text } = line;
  if (!ANY_SPECIES.test(text)) return false;
  const others = lines.flatMap((other) => (other === line ? [] : (other.label?.rest ?? [])));
  if (others.some((choice) => /^\p{Ll}{3}/u.test(choice))) return false;
  const isAmongSpecies = others.length > 1 && others.every((choice) => ANY_SPECIES.test(choice));
  return SPECIES.test(text) || (isAmongSpecies && /^\S+ [a-z]+(us|um|is|ae|a|i|ns)$/.test(text));
}

/** One space is too little to tell "C. Ulnar D. Median" from "C. Low vitamin D. Rickets follows". */
function mayBeTwo(label: Label): boolean {
  const words = label.rest.split(' ');
  return words.slice(1, -1).some((word, at) => {
    const next = readLabel(word);
    if (next?.place !== label.place + 1 || next.style !== label.style) return false;
    return !next.rest && !ANY_SPECIES.test(`${word} ${words[at + 2] ?? ''}`);
  });
}
