import { escapeHtml } from '../../../../html/text';
import { MAX_XML_FILE_BYTES } from '../../limits';
import { ContentError, quoted, unlessRefused } from '../../problems';
import type { QuestionDraft } from '../../questions/question';
import { numberIn } from '../../questions/types/numerical';
import type { EmbeddedFiles, LinkPictures, QuestionFormat, Sketch } from '../format';
import { tagNamed, toHtml, type Markup, type Shape } from '../markup';
import { readEach, refusal, requireSoundText, type Warn } from '../read-each';
import { readWithIds, type RenderText } from '../render';
import { bodyReaders } from './bodies';
import { listOf, type Context } from './context';
import { childOf, childrenOf, flagOf, parseElement, textOf, type Element } from './element';
import { splitQuestions, type QuestionXml } from './split-questions';

const MARKUPS = new Map<string | undefined, Markup>([
  ['html', 'html'],
  ['markdown', 'markdown'],
  ['plain_text', 'plain'],
  ['moodle_auto_format', 'moodle'],
]);
/** What Moodle's editor leaves in a box that looks empty. */
const BLANK_PARTS = new RegExp(String.raw`${tagNamed('p|br|div|span')}|&nbsp;|\s`, 'gi');
/** Moodle fills these in, and the verdict already says as much. */
const STOCK_FEEDBACK = /^(<p>)?Your answer is (partially |in)?correct\.(<\/p>)?$/;

export const moodleXml = {
  maxBytes: MAX_XML_FILE_BYTES,

  recognises: (text) =>
    /^\s*</.test(text) &&
    /<question\s[^<>]{0,200}type\s*=/i.test(text) &&
    /<(quiz|questiontext)[\s>]/i.test(text),

  read(file, linkPictures) {
    const prolog = file.slice(0, Math.max(0, file.search(/<question[\s>]/i)));
    if (prolog.includes('<!ENTITY')) {
      const line = prolog.slice(0, prolog.indexOf('<!ENTITY')).split('\n').length;
      const message = 'Entities are not read. Write out their text, and remove the DOCTYPE.';
      return refusal('unreadable', message, line);
    }
    return readEach(
      splitQuestions(file),
      ({ xml, fileLength, fault }, warn) => {
        if (fault) throw fault;
        requireSoundText(xml, xml.length - fileLength);
        const question = parseElement(xml);
        return readWithIds(linkPictures, (renderText) =>
          readQuestion(question, renderText, linkPictures, warn),
        );
      },
      (entry) => unlessRefused(() => sketch(entry, linkPictures)) ?? NO_SKETCH,
    );
  },
} satisfies QuestionFormat;

const NO_SKETCH: Sketch = { stemHtml: '', choicesHtml: [], generalFeedbackHtml: '' };

/** Only of a question with choices, which a form can take from there. */
function sketch({ xml, fileLength, fault }: QuestionXml, link: LinkPictures): Sketch {
  if (fault) throw fault;
  requireSoundText(xml, xml.length - fileLength);
  const question = parseElement(xml);
  if (question.attributes.type !== 'multichoice') return NO_SKETCH;
  const render = (element: Element | undefined, shape?: Shape) =>
    link(
      toHtml(textOf(element), MARKUPS.get(element?.attributes.format) ?? 'moodle', shape),
      filesOf(element),
    );
  return {
    stemHtml: render(childOf(question, 'questiontext')),
    choicesHtml: listOf(question, 'answer').map((answer) => render(answer, 'phrase')),
    generalFeedbackHtml: render(childOf(question, 'generalfeedback')),
  };
}

function readQuestion(
  question: Element,
  renderText: RenderText,
  link: LinkPictures,
  warn: Warn,
): QuestionDraft | null {
  const type = question.attributes.type?.toLowerCase() ?? '';
  if (type === 'category') return null;
  const title = textOf(childOf(question, 'name'));
  const name = title ? quoted(title) : 'It';
  const readBody = bodyReaders.get(type);
  if (!type) throw new ContentError(`${name} has no type.`);
  if (!readBody)
    throw new ContentError(`${name} is of type ${quoted(type)}, which Rounds cannot run.`);
  if (flagOf(question, 'hidden')) throw new ContentError(`${name} is marked as hidden.`);

  const stem = childOf(question, 'questiontext');
  const render: Context['render'] = (element, shape) => {
    const format = (element?.attributes.format ?? stem?.attributes.format)?.toLowerCase();
    const html = renderText(
      textOf(element),
      MARKUPS.get(format) ?? 'moodle',
      shape,
      filesOf(element),
    );
    return html.replace(BLANK_PARTS, '') === '' ? '' : html;
  };
  const renderStem = (text: string) =>
    render(stem && { ...stem, children: childrenOf(stem, 'file'), text }) +
    oldStylePicture(question, link);
  const stemHtml = renderStem(textOf(stem));
  if (stemHtml === '') throw new ContentError('It has no text.');

  const remark = (tag: string) => render(childOf(question, tag)).replace(STOCK_FEEDBACK, '');
  const weight = numberIn(textOf(childOf(question, 'defaultgrade')) || '1');
  if (weight < 0 || weight > 1e6) throw new ContentError('Its <defaultgrade> is out of range.');
  // Rounds writes this where it moves a question here from a file that gave it another id.
  const idStemHtml = textOf(childOf(question, 'idtext'));
  return {
    title,
    stemHtml,
    ...(idStemHtml && { idStemHtml }),
    weight,
    generalFeedbackHtml: render(childOf(question, 'generalfeedback')),
    verdictFeedbackHtml: {
      correct: remark('correctfeedback'),
      partial: remark('partiallycorrectfeedback'),
      incorrect: remark('incorrectfeedback'),
    },
    ...readBody({ question, stemHtml, renderStem, render, warn }),
  };
}

function filesOf(element: Element | undefined): EmbeddedFiles {
  return new Map(
    childrenOf(element, 'file').map(({ attributes: { path = '', name = '' }, text }) => [
      `${path}/${name}`.replace(/\/+/g, '/').replace(/^\//, ''),
      text,
    ]),
  );
}

/** Moodle 1.9, and tools that still write as it did, put one picture beside the stem. */
function oldStylePicture(question: Element, link: LinkPictures): string {
  const [path, data] = ['image', 'image_base64'].map((tag) => textOf(childOf(question, tag)));
  if (!path) return '';
  return link(`<p><img src="${escapeHtml(path)}"></p>`, new Map(data ? [[path, data]] : []));
}
