import { parse } from 'node-html-parser';
import { escapeHtml } from '../../../html/text';
import { contentOf } from '../site/html';
import { valueOf } from './controls';
import type { DrawnQuestion, MoodleQuestionType } from './question-type';

const HTML_FORMAT = '1';
const PLAIN_FORMAT = '2';
/** By the essay's response format. The others take files, or no text at all. */
const textFormats = new Map<unknown, string>([
  ['editor', HTML_FORMAT],
  ['plain', PLAIN_FORMAT],
  ['monospaced', PLAIN_FORMAT],
]);

export const essay: MoodleQuestionType<'essay'> = {
  read(question) {
    const { type, settings, stem } = question;
    const format = textFormats.get(settings.responseformat);
    if (type !== 'essay' || !format || Number(settings.attachments) !== 0) return null;
    const template = typeof settings.responsetemplate === 'string' ? settings.responsetemplate : '';
    const written = readResponse(question, format, template);
    if (written === null) return null;

    // Moodle does not count an untouched template as an answer, so it goes with the question.
    const outline = format === HTML_FORMAT ? template : toHtml(template);
    const stemHtml = contentOf(stem) + (outline && `<blockquote>${outline}</blockquote>`);
    return { stemHtml, answer: { written }, fieldMap: { format } };
  },

  write({ written }, { format = PLAIN_FORMAT }) {
    const text = written.trim();
    return { answer: format === HTML_FORMAT ? toHtml(text) : text, answerformat: format };
  },
};

/** Null if it was formatted in Moodle's editor, since saving it as text would lose that. */
function readResponse(question: DrawnQuestion, format: string, template: string): string | null {
  const { body, controls, isOpen } = question;
  const area = body.querySelectorAll('.qtype_essay_response').at(-1);
  if (!area) return null;
  const box = area.tagName === 'TEXTAREA' ? area : area.querySelector('textarea');
  if (!box) return isOpen ? null : toText(area.innerHTML);

  const source = box.text;
  if (source.trim() === '' || source.trim() === template.replaceAll('\r\n', '\n').trim()) return '';
  if (format === PLAIN_FORMAT) return source;
  const savedAs = controls.find(({ name }) => name === 'answerformat');
  const isHtml = savedAs !== undefined && valueOf(savedAs.element) === HTML_FORMAT;
  return isHtml && !/<(?!\/?(p|br)\b)/i.test(source) ? toText(source) : null;
}

function toHtml(text: string): string {
  return text && `<p>${escapeHtml(text).replace(/\r\n?|\n/g, '<br>')}</p>`;
}

function toText(html: string): string {
  const lines = html
    .replace(/\s*\n\s*/g, ' ')
    .replace(/(<br\s*\/?>)?<\/(p|div|h\d)> ?/gi, '\n\n')
    .replace(/<br\s*\/?>|<\/(li|tr)>/gi, '\n');
  return parse(lines).text.trim();
}
