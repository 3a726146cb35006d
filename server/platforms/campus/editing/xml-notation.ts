import { escapeHtml } from '../../../html/escape';
import { digest } from '../../../security/digest';
import { moodleXml } from '../formats/moodle-xml/moodle-xml';
import { splitQuestions } from '../formats/moodle-xml/split-questions';
import {
  lineStarts,
  percent,
  withAddresses,
  type Notation,
  type PlacePicture,
  type Span,
} from './notation';

const CATEGORY = /^<question\s[^<>]*type\s*=\s*["“']category/i;
const ADDED_PICTURE = /src="data:image\/(jpeg|png);base64,([\w+/=]+)"/g;

function element(
  name: string,
  html: string,
  place: PlacePicture,
  { attributes = '', inner = '' } = {},
): string {
  const files = new Set<string>();
  const carry = (file: string, base64: string) =>
    files.add(`<file name="${file}" path="/" encoding="base64">${base64}</file>`);
  const text = withAddresses(html, (ref) => {
    const { address, carried } = place(ref);
    if (carried) carry(carried.name, carried.bytes.toString('base64'));
    return address;
  }).replace(ADDED_PICTURE, (_, extension: string, base64: string) => {
    const file = `${digest(base64)}.${extension}`;
    carry(file, base64);
    return `src="@@PLUGINFILE@@/${file}"`;
  });
  const content = `<text><![CDATA[${text.replaceAll(']]>', ']]&gt;')}]]></text>${[...files].join('')}${inner}`;
  return `<${name}${attributes} format="html">${content}</${name}>`;
}

/** Moodle XML, which holds all that a paper can, pictures included. */
export const xmlNotation: Notation = {
  format: moodleXml,
  extension: '.xml',

  findSpans(text, entries) {
    const starts = lineStarts(text);
    const spans: Span[] = [];
    let from = 0;
    let unclosed: Span | undefined;
    for (const { line, xml, fault } of splitQuestions(text)) {
      const lineStart = Math.max(from, starts[line] ?? text.length);
      const start = xml ? text.indexOf(xml, lineStart) : lineStart;
      // One that is never closed runs up to the next.
      if (unclosed) unclosed[1] = start;
      if (spans.length === entries.length) break;
      from = start + xml.length;
      const span: Span = [start, xml ? from : Math.max(start, text.lastIndexOf('</quiz>'))];
      unclosed = xml ? undefined : span;
      if (fault || !CATEGORY.test(xml)) spans.push(span);
    }
    return spans;
  },

  writeQuestion({ type, stem, choices, feedback }, kept, place) {
    const { title, weight = 1, verdictFeedbackHtml: verdicts, choiceNumbering, body } = kept;
    const rich = (name: string, html?: string) => html && element(name, html, place);
    const offersChoices = type === 'multichoice' || type === 'multiselect';
    const answers = choices.map((choice, at) => {
      const attributes = ` fraction="${percent(choice.credit)}"`;
      const inner = rich('feedback', choice.feedback);
      if (offersChoices) return element('answer', choice.text, place, { attributes, inner });
      const text = type === 'truefalse' ? String(at === 0) : escapeHtml(choice.text);
      return `<answer${attributes}><text>${text}</text>${inner}</answer>`;
    });
    const ignoresCase = body?.type === 'shortanswer' && body.ignoreCase;
    const idStem = !title && stem === kept.stemHtml && kept.idStemHtml;
    const lines = [
      title && `<name><text>${escapeHtml(title)}</text></name>`,
      idStem && `<idtext>${escapeHtml(idStem)}</idtext>`,
      element('questiontext', stem, place),
      rich('generalfeedback', feedback),
      weight !== 1 && `<defaultgrade>${weight}</defaultgrade>`,
      offersChoices && `<single>${type === 'multichoice'}</single>`,
      body && 'keepsOrder' in body && body.keepsOrder && '<shuffleanswers>false</shuffleanswers>',
      choiceNumbering && `<answernumbering>${choiceNumbering}</answernumbering>`,
      (ignoresCase || kept.wantsCase) && `<usecase>${Number(!ignoresCase)}</usecase>`,
      rich('correctfeedback', verdicts?.correct),
      rich('partiallycorrectfeedback', verdicts?.partial),
      rich('incorrectfeedback', verdicts?.incorrect),
      ...answers,
    ];
    const inner = lines.flatMap((line) => (line ? `  ${line}\n` : [])).join('');
    return `<question type="${offersChoices ? 'multichoice' : type}">\n${inner}</question>`;
  },

  writeFile: (questions) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.join('\n')}\n</quiz>\n`,
};
