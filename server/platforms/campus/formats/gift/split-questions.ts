import { toSource } from './source';

export interface QuestionText {
  line: number;
  text: string;
}

/** Arabic editors put direction marks in front of punctuation, and Word pastes zero-width spaces. */
const INDENT = /^[\s\u200b\u200e\u200f\u061c\u202a-\u202e]*/;
const NOT_A_QUESTION = /^(\/\/|\$CATEGORY:)/i;

interface Pending {
  line: number;
  lines: string[];
  braces: 'none' | 'open' | 'closed';
}

/** Cuts a file into questions at blank lines, leaving out comments and categories. */
export function splitQuestions(file: string): QuestionText[] {
  const questions: Pending[] = [];
  let isAfterBlank = false;

  for (const [index, raw] of file.split('\n').entries()) {
    const text = raw.replace(INDENT, '').trimEnd();
    if (text === '') isAfterBlank = true;
    if (text === '' || NOT_A_QUESTION.test(text)) continue;

    let question = questions.at(-1);
    if (!question || !continues(question, text, isAfterBlank)) {
      question = { line: index + 1, lines: [], braces: 'none' };
      questions.push(question);
    }
    question.lines.push(text);
    const { mask } = toSource(text);
    const [opened, closed] = [mask.lastIndexOf('{'), mask.lastIndexOf('}')];
    if (opened !== closed) question.braces = opened > closed ? 'open' : 'closed';
    isAfterBlank = false;
  }

  // Loose text after an unclosed { is likely its feedback, and must not show as a description.
  let isUnclosed = false;
  return questions.flatMap(({ line, lines, braces }) => {
    if (braces === 'none' && isUnclosed && !lines[0]?.startsWith('::')) return [];
    isUnclosed = braces === 'open';
    return { line, text: lines.join('\n') };
  });
}

/** A stray or missing blank line is forgiven where the next line can mean only one thing. */
function continues({ lines, braces }: Pending, text: string, isAfterBlank: boolean): boolean {
  if (/^::.*::/.test(text)) return false;
  if (!isAfterBlank) return true;
  if (braces === 'open') return /^([~=#}]|(T|F|TRUE|FALSE)\s*(#|\}|$))/i.test(text);
  const isOnlyTitle = lines.length === 1 && /^::((?!::).)*::$/.test(lines[0] ?? '');
  return braces === 'none' && (isOnlyTitle || text.startsWith('{'));
}
