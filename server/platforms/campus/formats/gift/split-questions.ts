import { MAX_QUESTIONS } from '../../limits';
import { quoted } from '../../problems';
import { linesIn } from '../decode';
import { explanationIn, takeExplanation } from '../explanation';
import { toSource } from './source';

export interface QuestionText {
  line: number;
  text: string;
  /** Set where it may be feedback, which must not show during an attempt. */
  fault?: string;
}

/** Arabic editors put direction marks in front of punctuation, and Word pastes zero-width spaces. */
const INDENT = /^[\s\u200b\u200e\u200f\u061c\u202a-\u202e]*/;
const NOT_A_QUESTION = /^(\/\/|\$CATEGORY:)/i;

/** Past the limit on questions, even if each has its explanation in blocks of its own. */
const ENOUGH_BLOCKS = 10 * MAX_QUESTIONS;

interface Pending {
  line: number;
  lines: string[];
  braces: 'none' | 'open' | 'closed';
}

/** Cuts a file into questions at blank lines, leaving out comments and categories. */
export function splitQuestions(file: string): QuestionText[] {
  const questions: Pending[] = [];
  let isAfterBlank = false;

  for (const [line, raw] of linesIn(file)) {
    const text = raw.replace(INDENT, '').trimEnd();
    if (text === '') isAfterBlank = true;
    if (text === '' || NOT_A_QUESTION.test(text)) continue;

    let question = questions.at(-1);
    if (!question || !continues(question, text, isAfterBlank)) {
      if (questions.length > ENOUGH_BLOCKS) break;
      question = { line, lines: [], braces: 'none' };
      questions.push(question);
    }
    question.lines.push(text);
    const { mask } = toSource(text);
    const [opened, closed] = [mask.lastIndexOf('{'), mask.lastIndexOf('}')];
    if (opened !== closed) question.braces = opened > closed ? 'open' : 'closed';
    isAfterBlank = false;
  }

  return placeLooseText(questions);
}

/** Text with no title and no braces is a description, unless it may belong to the question above. */
function placeLooseText(blocks: Pending[]): QuestionText[] {
  const placed: QuestionText[] = [];
  let above:
    { question: QuestionText; isUnclosed: boolean; explanation: string | null } | undefined;

  for (const { line, lines, braces } of blocks) {
    const entry = { line, text: lines.join('\n') };
    const [first = ''] = lines;
    const doubt = (cause: string) => placed.push({ ...entry, fault: `${quoted(first)} ${cause}` });

    if (braces !== 'none') {
      if (above && opensWithExplanation(entry.text)) {
        doubt(
          'may explain the question above. Put a blank line after it, or a ::title:: before it.',
        );
      } else {
        placed.push(entry);
      }
      above = {
        question: entry,
        isUnclosed: braces === 'open',
        explanation: explanationAfter(entry.text),
      };
    } else if (!above || first.startsWith('::')) {
      placed.push(entry);
      above = undefined;
    } else if (above.isUnclosed) {
      doubt(`follows the unclosed { on line ${above.question.line}, so it may be feedback.`);
    } else if (above.explanation === '' || explanationIn(first) !== null) {
      above.question.text += `\n${entry.text}`;
      above.explanation = takeExplanation(`\n${entry.text}`).explanation ?? entry.text;
    } else if (above.explanation !== null) {
      doubt(
        'may belong to the explanation above. Remove the blank line before it, or give it a ::title::.',
      );
    } else {
      placed.push(entry);
      above = undefined;
    }
  }
  return placed;
}

/** "Feedback: is it fast? {T}" is a question, but a whole line of it above a stem may not be. */
function opensWithExplanation(question: string): boolean {
  const [stem = ''] = question.split('{', 1);
  return explanationIn(stem) !== null && stem.trim().includes('\n');
}

function explanationAfter(question: string): string | null {
  return takeExplanation(question.slice(toSource(question).mask.lastIndexOf('}') + 1)).explanation;
}

/** A stray or missing blank line is forgiven where the next line can mean only one thing. */
function continues({ lines, braces }: Pending, text: string, isAfterBlank: boolean): boolean {
  if (/^::.*::/.test(text)) return false;
  if (!isAfterBlank) return true;
  if (braces === 'open') return /^([~=#}]|(T|F|TRUE|FALSE)\s*(#|\}|$))/i.test(text);
  const isOnlyTitle = lines.length === 1 && /^::((?!::).)*::$/.test(lines[0] ?? '');
  return braces === 'none' && (isOnlyTitle || text.startsWith('{'));
}
