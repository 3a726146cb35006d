import { explanationIn } from '../explanation';
import {
  asks,
  opensQuestion,
  readLabel,
  readLetter,
  readNumber,
  SIGNS,
  toLine,
  type Line,
} from './lines';
import { readLetters, readTruth } from './keys';
import { slice } from './text';

const ANSWER_WORD = String.raw`(?:correct )?ans(?:wer)?|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب(?: الصحيح)?`;
const ANSWER = new RegExp(
  String.raw`^(?:${ANSWER_WORD})(?:\s*[:：=–—-][\s-]*|\.?\s+(?=\(?\S\)?\.?$))`,
  'i',
);
/** A stem may start with these words too, so they count only before a choice's letter or number. */
const LOOSE_ANSWER =
  /^(?:the )?(?:(?:correct|right|best) (?:answer|option|choice)|answer(?: key)?|correct|key)(?:(?: is)?\s*[:：=–—-][\s-]*| is\s+)/i;
/** Straight after the choices, any of these gives the key. */
const ANY_ANSWER =
  /^(?:the )?(?:(?:correct|right|best|model) (?:answers?|options?|choices?)|ans(?:wers?)?(?: key)?|correct|key|solution|(?:ال)?[إا]جاب(?:[ةه]|ات)(?: الصحيح[ةه])?|الجواب(?: الصحيح)?|الحل)(?: ?\(s\))?(?: (?:is|are|هي|هو))?(?:\s*[:：=→–—-][\s>-]*|\.\s+|(?<= (?:is|are|هي|هو))\s+|$)/i;
const ON_THE_SAME_LINE =
  /(?:\s[([]|\t|(?<=[?؟.])\s)(?:(?:correct )?ans(?:wer)?|ال[إا]جاب[ةه]) ?[:=] ?\S[^\t]{0,60}$/i;
const POINTER = /^(?:>+|=>|->|→)\s*/;

/** What follows "ANSWER:" or the like, where that can only be a key. */
export function answerIn(text: string): string | null {
  const loose = textAfter(LOOSE_ANSWER, text) ?? '';
  const namesChoice = readLetter(loose) ?? readNumber(loose) ?? readLabel(loose);
  return namesChoice === null ? textAfter(ANSWER, text) : loose;
}

/** Without the bullet, emoji, arrow or brackets that set a line apart. */
export function undecorated(text: string): string {
  const bare = text.replace(POINTER, '').replace(SIGNS, '');
  return /^[([]\S{3}.*[)\]]$/.test(bare) ? bare.slice(1, -1) : bare;
}

export function explanationOn({ text }: Line): string | null {
  return explanationIn(text.replace(POINTER, '').replace(SIGNS, ''));
}

export function mayGiveKey({ text }: Line): boolean {
  return answerIn(text) !== null || ANY_ANSWER.test(undecorated(text));
}

/** Gives each line that holds a key its `key`. */
export function findKeyLines(given: Line[]): Line[] {
  const lines = given.flatMap((line, at) => splitOffKey(line, given[at + 1]));
  const found: Line[] = [];
  let stage: 'stem' | 'choices' | 'explanation' = 'stem';

  for (let at = 0; at < lines.length; at++) {
    const [line, next] = lines.slice(at, at + 2) as [Line, Line?];
    const above = found.at(-1);
    const isAfterChoices = stage === 'choices' && above?.key === undefined;
    const key: string | null =
      answerIn(line.text) ??
      (stage === 'explanation' ? null : wordedKey(line, above, isAfterChoices)) ??
      (isAfterChoices ? bareKey(line, above, next) : null);

    if (key === null) {
      found.push(line);
      if (stage !== 'choices' && explanationOn(line) !== null) stage = 'explanation';
      else if (asks(line) && !line.label) stage = 'stem';
      else if (line.label?.place || [line, above].every(isListed)) stage = 'choices';
      else if (opensQuestion(line)) stage = 'stem';
      continue;
    }
    const isBelow = key === '' && next && !asks(next) && !opensQuestion(next);
    found.push({ ...line, label: null, key: isBelow ? next.text : key });
    if (isBelow) at++;
    stage = 'stem';
  }
  return found;
}

function wordedKey(
  { text, gap }: Line,
  above: Line | undefined,
  isAfterChoices: boolean,
): string | null {
  const bare = undecorated(text);
  const key = textAfter(ANY_ANSWER, bare);
  if (key === null) return null;
  // A stem may have a line that starts "Key:" too.
  const isVague = /^(?:key|solution)/i.test(bare) && !readLetters(key);
  const hugsChoices = gap <= (above?.gap ?? 0) && (above?.label ?? isListed(above));
  const isPlain =
    readTruth(key) !== null ||
    (isVague ? isAfterChoices && hugsChoices : isAfterChoices || (asks(above) && key !== ''));
  return isPlain ? key : answerIn(bare);
}

/** A letter by itself under the last choice. */
function bareKey({ text }: Line, above: Line | undefined, next: Line | undefined): string | null {
  const last = above?.label?.place ?? 0;
  const bare = undecorated(text);
  const places = readLetters(bare);
  if (last === 0 || /^\S \S/.test(bare) || !places?.every((place) => place <= last)) return null;
  const mayBeWrapped = next && ((next.label?.place ?? 0) > 0 || answerIn(next.text) !== null);
  return mayBeWrapped ? null : bare;
}

/** Whether a line starts with a bullet or a small number. */
function isListed(line: Line | undefined): boolean {
  return line !== undefined && (SIGNS.test(line.text) || /^\(?[1-9١-٩]\W/.test(line.text));
}

/** "… b) Ulna (Answer: b)" is a choice and then a key. */
function splitOffKey(line: Line, next: Line | undefined): Line[] {
  const at = line.text.slice(-100).search(ON_THE_SAME_LINE);
  if (at < 0 || answerIn(line.text) !== null || explanationOn(line) !== null) return [line];
  if (next && (next.label || answerIn(next.text) !== null)) return [line];
  const cut = at + Math.max(0, line.text.length - 100);
  const [before, key] = [slice(line, 0, cut), slice(line, cut)].map((part) =>
    toLine(line, part),
  ) as [Line, Line];
  const given = answerIn(undecorated(key.text)) ?? '';
  const isKey = (readLetters(given) ?? readTruth(given)) !== null && /\p{L}{2}/u.test(before.text);
  return isKey ? [before, { ...key, gap: 0 }] : [line];
}

function textAfter(start: RegExp, text: string): string | null {
  const found = start.exec(text)?.[0];
  return found === undefined ? null : text.slice(found.length);
}
