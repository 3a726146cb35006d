import { MAX_WRITTEN_LENGTH } from '../constants';
import type { AnswerKind } from './kind';

export function textToHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Plain text. */
export const written: AnswerKind<string> = {
  schema: ({ z }) => z.string().max(MAX_WRITTEN_LENGTH),
  blank: '',
  isTyped: true,
  isIntact: (stored) => typeof stored === 'string',
  // Platforms trim text and rewrite line ends, which does not make it another answer.
  fingerprint: (text) => text.replaceAll('\r\n', '\n').trim(),
  fits: () => true,
  renamed: (text) => text,
  describe: textToHtml,
  // The platform may accept other spellings and nearby numbers.
  judge: (text, { correctAnswer }) => (text.trim() === correctAnswer ? 'correct' : null),
};
