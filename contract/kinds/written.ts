import { MAX_WRITTEN_LENGTH } from '../constants';
import { latinDigits } from '../digits';
import { isWithin, readNumber } from '../numbers';
import type { Verdict } from '../questions';
import type { AnswerKind, SchemaTools } from './kind';

/** How the platform compares an answer with the key's words, where it tells. */
export interface WrittenKey {
  ignoreCase?: boolean;
  /** The numbers that are fully right. With `isOnly`, no other earns anything. */
  range?: { min: number; max: number; isOnly: boolean };
}

export function writtenKeySchema({ z }: SchemaTools) {
  return z.object({
    ignoreCase: z.boolean().optional(),
    range: z.object({ min: z.number(), max: z.number(), isOnly: z.boolean() }).optional(),
  });
}

/** Phones curl the apostrophe in "Crohn's" without being asked. */
const asTyped = (text: string) =>
  latinDigits(text)
    .normalize()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();

/** Null for any other wording, which the platform may accept. */
export function judgeText(text: string, right: string, { ignoreCase }: WrittenKey): Verdict | null {
  const fold = (one: string) => asTyped(ignoreCase ? one.toLowerCase() : one);
  return fold(text) === fold(right) ? 'correct' : null;
}

/** Null for another number, unless the key tells how near is near enough. */
export function judgeNumber(text: string, right: string, { range }: WrittenKey): Verdict | null {
  const value = readNumber(text);
  if (value === null) return judgeText(text, right, {});
  if (!range) return value === readNumber(right) ? 'correct' : null;
  if (isWithin(range, value)) return 'correct';
  return range.isOnly ? 'incorrect' : null;
}

export function textToHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Plain text. */
export const written: AnswerKind<string, WrittenKey> = {
  keySchema: writtenKeySchema,
  schema: ({ z }) => z.string().max(MAX_WRITTEN_LENGTH),
  blank: '',
  isTyped: true,
  isIntact: (stored) => typeof stored === 'string',
  // Platforms trim text and rewrite line ends, which does not make it another answer.
  fingerprint: (text) => text.replaceAll('\r\n', '\n').trim(),
  fits: () => true,
  renamed: (text) => text,
  describe: textToHtml,
  judge(text, { type, correctAnswer, key = {} }) {
    if (correctAnswer === null) return null;
    return (type === 'numerical' ? judgeNumber : judgeText)(text, correctAnswer, key);
  },
};
