import type { QuestionFields } from '#contract/content';
import { gift } from '../formats/gift/gift';
import { lineStarts, percent, withAddresses, type Notation } from './notation';

/** Between two questions, and part of neither. */
const BETWEEN = /^\s*(\/\/|\$CATEGORY:|$)/i;

/** GIFT takes whatever is between `$$` and `$$` as it stands. */
function escape(text: string): string {
  return text
    .replace(/(\$\$.{1,1000}?\$\$)|[\\~=#{}:]/g, (sign, tex?: string) => tex ?? `\\${sign}`)
    .replaceAll('\n', '\\n');
}

function answersOf({ type, choices }: QuestionFields, write: (html: string) => string): string[] {
  if (type === 'truefalse') {
    const isTrue = choices[0]?.credit === 1;
    const [wrong, right] = (isTrue ? [1, 0] : [0, 1]).map((at) =>
      write(choices[at]?.feedback ?? ''),
    );
    return [`${isTrue ? 'TRUE' : 'FALSE'}${wrong || right ? `#${wrong}#${right}` : ''}`];
  }
  const isWritten = type === 'shortanswer';
  // With no ~ among them, choices would be read as accepted answers.
  const hasWrong = choices.some(({ credit }) => credit < 1);
  return choices.map(({ text, credit, feedback }) => {
    const isRight = isWritten || (credit === 1 && hasWrong);
    const weight =
      credit === Number(isRight) && !text.startsWith('%') ? '' : `%${percent(credit)}%`;
    return `${isRight ? '=' : '~'}${weight}${isWritten ? escape(text) : write(text)}${feedback && `#${write(feedback)}`}`;
  });
}

export const giftNotation: Notation = {
  format: gift,
  extension: '.gift',

  findSpans(text, entries) {
    const starts = lineStarts(text);
    return entries.map(({ line }, at) => {
      const start = starts[line] ?? text.length;
      const lines = text.slice(start, starts[entries[at + 1]?.line ?? -1]).split('\n');
      const own = lines.slice(0, lines.findLastIndex((one) => !BETWEEN.test(one)) + 1);
      return [start, start + own.join('\n').length];
    });
  },

  writeQuestion(fields, { title }, place) {
    const write = (html: string) => escape(withAddresses(html, (ref) => place(ref).address));
    const stem = `[html]${write(fields.stem)}`;
    // With no title, a description could be taken for the explanation of the question above.
    if (fields.type === 'description') return `::${escape(title ?? '')}::${stem}`;
    const answers = fields.type === 'essay' ? [] : answersOf(fields, write);
    if (fields.feedback) answers.push(`####${write(fields.feedback)}`);
    return `${title ? `::${escape(title)}::` : ''}${stem} {\n${answers.map((line) => `  ${line}\n`).join('')}}`;
  },

  writeFile: (questions) => `${questions.join('\n\n')}\n`,
};
