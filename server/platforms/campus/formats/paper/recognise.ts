import { linesIn, withoutDirectionMarks } from '../decode';
import { answerIn } from './key-lines';
import { readLabel, readLetter, readNumber } from './lines';
import { readBareLetter, readNumberLabel } from './loose-labels';

/** Keys other than Aiken's: a marked choice, a list of answers, a misspelt ANSWER. */
const OTHER_KEY =
  /^\*\s?\p{L}[.)]|^\p{L}[.)].*(\*|[✓✔]|\((correct|right)( answer)?\))$|^(answers|answer key|key|الإجابات)\s*(:|$)|^[\p{L} ]{1,30}[:=]\s*[a-eأبجد]\.?$/iu;

/**
 * Whether a text holds choices and their key, even in a form that cannot be read. It is generous,
 * since a question file taken for a resource would hand out its keys.
 */
export function holdsKeyedChoices(text: string): boolean {
  let [hasFirst, hasQuestion] = [false, false];
  let above = '';
  for (const [, raw] of linesIn(text)) {
    const line = withoutDirectionMarks(raw).trim();
    if (line === '') continue;
    const answer = answerIn(line);
    if (answer !== null && above) {
      if (hasFirst && (readLabel(above) || readLetter(answer) !== null)) return true;
      if (endsLooseList(above, answer)) return true;
      if (line.startsWith('ANSWER') && readLetter(answer) !== null) return true;
    }
    const isFirst = readLabel(line.replace(/^\*\s?/, ''))?.place === 0;
    hasFirst ||= isFirst;
    hasQuestion ||= isFirst && /[?؟]$/.test(above);
    if (hasQuestion && OTHER_KEY.test(line)) return true;
    above = line;
  }
  return false;
}

/** The steps of a worked example are numbered too, but its answer is seldom a step's number. */
function endsLooseList(text: string, answer: string): boolean {
  const last = (readNumberLabel(text) ?? readBareLetter(text))?.place ?? 0;
  const key = readLetter(answer) ?? readNumber(answer);
  return last > 0 && key !== null && key <= last;
}
