import type { QuestionFormat } from './format';
import { gift } from './gift/gift';

const moodleXml: QuestionFormat = {
  name: 'Moodle XML',
  recognises: (text) => /<quiz[\s>]/.test(text) && /<question[\s>]/.test(text),
};

const aiken: QuestionFormat = {
  name: 'Aiken',
  extension: /\.aiken\b/i,
  recognises: (text) =>
    /^[^\S\n]*answer[^\S\n]*[:：=-][^\S\n]*\(?[a-z]\b/im.test(text) &&
    /^[^\S\n]*\(?[a-z][^\S\n]?[.):-]/im.test(text),
};

const formats = [moodleXml, gift, aiken];

/** Plain text, XML, or no extension at all. */
const MAY_HOLD_QUESTIONS = /\.(txt|text|xml)$|^[^.]+$/i;

/** The question format of a file, if it has one. Only a name that leaves doubt costs a read. */
export function findFormat(name: string, readText: () => string): QuestionFormat | undefined {
  const named = formats.find(({ extension }) => extension?.test(name));
  if (named || !MAY_HOLD_QUESTIONS.test(name)) return named;
  const text = readText();
  return formats.find((format) => format.recognises(text));
}
