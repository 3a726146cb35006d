import { unescape } from 'node:querystring';
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { MAX_ESSAY_HTML_LENGTH, type EssayRules } from '#contract/essay-rules';
import { paragraphOf, printOf, textOf } from '#contract/essay-text';
import { essayForPlatform, isTooDeep, sanitiseEssay } from '../../../html/essay';
import { fileRefOf } from '../site/files';
import { contentOf, packRef, parseHtml } from '../site/html';
import { HTML_FORMAT, PLAIN_FORMAT } from './essay';
import { draftIn, hasEditor, readEssayRules } from './essay-rules';
import type { DrawnQuestion, MoodleQuestionType } from './question-type';

/** What Rounds' editor cannot hold, and so would lose. */
const BEYOND_EDITOR = /<(audio|video|iframe|object|embed|svg|math)\b/i;
const DRAFT_FILE = /\bsrc="[^"]*\/draftfile\.php[^"]*(?:\/|%2F)([^"/?]+)(?:\?[^"]*)?"/gi;
const OWN_PICTURE = /^\/\d+\/question\/response_answer\/.*\/([^/]+)$/;

/** Any essay with an editor, files or word limits. */
export const richessay: MoodleQuestionType<'richessay'> = {
  read(question) {
    const rules = question.type === 'essay' ? readEssayRules(question) : null;
    if (!rules || !(hasEditor(rules) || rules.files || rules.minWords || rules.maxWords)) {
      return null;
    }
    const html = rules.format === 'noinline' ? '' : readHtml(question, rules);
    if (html === null || html.length > MAX_ESSAY_HTML_LENGTH) return null;

    const attached = filesIn(question, 'attachments');
    const stemHtml = contentOf(question.stem);
    const { responsetemplate: template } = question.settings;
    const outline = hasEditor(rules) && typeof template === 'string' ? template : rules.template;
    return {
      stemHtml,
      idStemHtml: stemHtml + (outline && `<blockquote>${outline}</blockquote>`),
      payload: { richessay: rules },
      fileRefs: attached.map(({ name, ref }) => ({ name, ref: packRef(ref) })),
      answer: {
        composed: {
          html: printOf(html) === printOf(rules.template) ? '' : html,
          files: attached.map(({ name, size }) => ({ name, size })),
        },
      },
      fieldMap: {
        format: rules.format === 'noinline' ? '' : hasEditor(rules) ? HTML_FORMAT : PLAIN_FORMAT,
        siteUrl: question.siteUrl,
        // With each read, Moodle copies the files saved so far into new draft areas.
        filesDraft: draftIn(question, 'attachments') ?? '',
        picturesDraft: draftIn(question, 'answer:itemid') ?? '',
        draftedAt: String(Date.now()),
      },
    };
  },

  write({ composed: { html } }, { format, siteUrl = '', filesDraft, picturesDraft }) {
    const formatted = () => (printOf(html) ? toMoodle(html, siteUrl) : '');
    return {
      ...(format && {
        answer: format === HTML_FORMAT ? formatted() : textOf(html),
        answerformat: format,
      }),
      // Moodle saves whatever a draft area holds. Without `answer:itemid`, it drops the text too.
      ...(picturesDraft && { 'answer:itemid': picturesDraft }),
      ...(filesDraft && { attachments: filesDraft }),
    };
  },
};

function filesIn({ fileAreas, siteUrl }: DrawnQuestion, name: string) {
  const files = fileAreas.find(({ area }) => area === name)?.files ?? [];
  return files.map(({ filename, filesize, fileurl }) => ({
    name: filename,
    size: filesize,
    ref: fileRefOf(fileurl, siteUrl) ?? '',
  }));
}

/** Null if editing it here would lose some of it. */
function readHtml(question: DrawnQuestion, rules: EssayRules): string | null {
  const area = question.body.querySelectorAll('.qtype_essay_response').at(-1);
  if (!area) return null;
  const box = area.tagName === 'TEXTAREA' ? area : area.querySelector('textarea');
  if (!box) return question.isOpen ? null : sanitiseEssay(area.innerHTML);

  const source = box.text.trim();
  if (!hasEditor(rules) || source === '') return paragraphOf(source);
  if (isTooDeep(source)) return null;
  if (sanitiseEssay(source) === rules.template) return '';
  // With Moodle's plain text editor, a student can choose another format, such as Markdown.
  if (draftIn(question, 'answerformat') !== HTML_FORMAT || BEYOND_EDITOR.test(source)) return null;
  return sanitiseEssay(withSavedPictures(source, question));
}

/** A draft area is soon gone, so a picture in the text is named by its saved file. */
function withSavedPictures(source: string, question: DrawnQuestion): string {
  const { siteUrl } = question;
  const saved = filesIn(question, 'answer');
  const html = source.replace(DRAFT_FILE, (attribute, name: string) => {
    const file = saved.find((one) => one.name === unescape(name));
    return file ? `src="${siteUrl}/pluginfile.php${file.ref}"` : attribute;
  });
  // So does a link to such a file, by Moodle's own mark for the place of an answer's files.
  const linked = html.replace(/\bhref="[^"]*\/draftfile\.php[^"]*\//gi, 'href="@@PLUGINFILE@@/');
  return parseHtml(linked, siteUrl).innerHTML;
}

function toMoodle(html: string, siteUrl: string): string {
  return essayForPlatform(html, ({ [PICTURE_ATTRIBUTE]: ref }) => {
    if (!ref) return null;
    const name = OWN_PICTURE.exec(ref)?.[1];
    return name ? `@@PLUGINFILE@@/${name}` : `${siteUrl}/pluginfile.php${ref}`;
  });
}
