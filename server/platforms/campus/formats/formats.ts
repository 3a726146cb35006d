import { aiken } from './aiken/aiken';
import type { QuestionFormat } from './format';
import { gift } from './gift/gift';
import { moodleXml } from './moodle-xml/moodle-xml';

const formats: QuestionFormat[] = [moodleXml, gift, aiken];

/** Plain text, XML, or no extension at all. */
export const MAY_HOLD_QUESTIONS = /\.(txt|text|xml)$|^[^.]+$/i;

/** The question format of a file, if it has one. Only a name that leaves doubt costs a read. */
export function findFormat(name: string, readText: () => string): QuestionFormat | undefined {
  const named = formats.find(({ extension }) => extension?.test(name));
  if (named || !MAY_HOLD_QUESTIONS.test(name)) return named;
  const text = readText();
  // Braces and letters in some other program's XML are not questions.
  const candidates = /^\s*<\?xml/i.test(text) ? [moodleXml] : formats;
  return candidates.find((format) => format.recognises(text));
}
