import { paragraphOf } from '#contract/essay-text';
import { contentOf } from '../site/html';
import type { MoodleQuestionType } from './question-type';

export const HTML_FORMAT = '1';
export const PLAIN_FORMAT = '2';

/** An essay in a plain box, with no files. `richessay` is asked first. */
export const essay: MoodleQuestionType<'essay'> = {
  read({ type, settings, stem, body }) {
    const isPlain = ['plain', 'monospaced'].includes(String(settings.responseformat));
    if (type !== 'essay' || !isPlain || Number(settings.attachments) !== 0) return null;
    const source = body.querySelectorAll('textarea.qtype_essay_response').at(-1)?.text;
    if (source === undefined) return null;

    // Moodle does not count an untouched template as an answer, so it goes with the question.
    const template = typeof settings.responsetemplate === 'string' ? settings.responsetemplate : '';
    const isUntouched = ['', template.replaceAll('\r\n', '\n').trim()].includes(source.trim());
    return {
      stemHtml: contentOf(stem) + (template && `<blockquote>${paragraphOf(template)}</blockquote>`),
      answer: { written: isUntouched ? '' : source },
      fieldMap: { format: PLAIN_FORMAT },
    };
  },

  // A stored slot of this type may be in Moodle's editor.
  write({ written }, { format = PLAIN_FORMAT }) {
    const text = written.trim();
    return { answer: format === HTML_FORMAT ? paragraphOf(text) : text, answerformat: format };
  },
};
