import { MAX_QUESTION_FILE_BYTES, MAX_QUESTION_LENGTH } from '../../limits';
import { ContentError } from '../../problems';
import type { QuestionDraft } from '../../questions/question';
import { straightenTags } from '../decode';
import { takeExplanation } from '../explanation';
import type { QuestionFormat, Sketch } from '../format';
import { toHtml, type Markup } from '../markup';
import { readEach, requireSoundText } from '../read-each';
import { readWithIds, type RenderText } from '../render';
import { MARKUP_TAG, readAnswerBlock, type Render } from './answer-block';
import { cut, slice, toSource, trim, unescape, type Source } from './source';
import { splitQuestions } from './split-questions';

const GAP = '_____';
const ANSWER_BLOCK = /\{\s*([=~]|#\s*[=\d.-])|(?<![\w^}])\{\s*(T|F|TRUE|FALSE)\s*[#}]/i;
/** Choices under a question, with their braces or their first marker forgotten. */
const SLIPPED_BLOCK = /[?؟]\s{0,9}(\{[^{}=~]{1,200}\s[=~]\S|\n=.+\n~|\n(~.+\n){1,9}=)/;
const BARE_BLOCK = /[?.:؟]\s?\{(T|F|TRUE|FALSE)?\}/;
const ANSWER_LINE = /^([=~](?![=~])|ANSWER\s*:)/im;

export const gift = {
  extension: /\.gift\b/i,
  maxBytes: MAX_QUESTION_FILE_BYTES,
  recognises: (text) => [ANSWER_BLOCK, SLIPPED_BLOCK, BARE_BLOCK].some((sign) => sign.test(text)),

  read: (file, linkPictures) =>
    readEach(
      splitQuestions(straightenTags(file)),
      ({ text, fault }) => {
        if (fault) throw new ContentError(fault);
        return readWithIds(linkPictures, (renderText) => readQuestion(text, renderText));
      },
      sketch,
    ),
} satisfies QuestionFormat;

/** Its stem alone, since what follows the brace holds the key. */
function sketch({ text }: { text: string }): Sketch {
  const [stem = ''] = text.slice(0, MAX_QUESTION_LENGTH).split(/\{|\n[=~]/, 1);
  const stemHtml = toHtml(unescape(stem.replace(/^::.*?::/, '').replace(MARKUP_TAG, '')), 'plain');
  return { stemHtml, choicesHtml: [], generalFeedbackHtml: '' };
}

function readQuestion(text: string, renderText: RenderText): QuestionDraft {
  requireSoundText(text);
  const { title, rest } = takeTitle(toSource(text));
  const { stem, block, explanation } = takeAnswerBlock(rest);

  const render: Render = (part, shape) => {
    const markup = markupOf(part) ?? markupOf(stem) ?? 'moodle';
    return renderText(unescape(part.replace(MARKUP_TAG, '')), markup, shape);
  };
  const stemHtml = render(stem);
  if (stemHtml === '') throw new ContentError('It has no text.');
  if (!block) return { title, stemHtml, generalFeedbackHtml: '', body: { type: 'description' } };

  const [answers, generalFeedback] = cut(block, '####');
  return {
    title,
    stemHtml,
    generalFeedbackHtml: render(
      [generalFeedback?.text.trim(), explanation].filter(Boolean).join('\n'),
    ),
    body: readAnswerBlock(trim(answers), render),
  };
}

function takeTitle(source: Source): { title: string; rest: Source } {
  if (!source.mask.startsWith('::')) return { title: '', rest: source };
  const [title, rest] = cut(slice(source, 2), '::');
  if (!rest) throw new ContentError('Its title has no closing ::.');
  return { title: unescape(title.text).trim(), rest };
}

function takeAnswerBlock(source: Source): {
  stem: string;
  block?: Source;
  explanation?: string | null;
} {
  const braces = source.mask.match(/[{}]/g)?.join('') ?? '';
  if (braces === '') {
    // As a description, it would show students its key.
    if (ANSWER_LINE.test(source.text) || ANSWER_BLOCK.test(source.text.replaceAll('\\{', ''))) {
      throw new ContentError('It seems to have answers, but no { } of their own around them.');
    }
    return { stem: source.text };
  }
  if (braces !== '{}') throw new ContentError(describeBraces(braces));

  const [open, close] = [source.mask.indexOf('{'), source.mask.indexOf('}')];
  const before = source.text.slice(0, open);
  const { before: after, explanation } = takeExplanation(source.text.slice(close + 1));
  if (ANSWER_LINE.test(after)) throw new ContentError('Some of its answers come after the }.');
  const isOnlyComment = /^\s*(\/\/.*)?$/.test(after);
  return {
    stem: isOnlyComment ? before : before + GAP + after,
    block: slice(source, open + 1, close),
    explanation,
  };
}

function describeBraces(braces: string): string {
  if (braces === '{') return 'Its { is not closed. Add the }, or remove a blank line before it.';
  if (braces === '}') return 'It has a } with no {. Add the {, or remove a blank line after it.';
  return 'It has more than one { } pair. Put a blank line between questions, and write a brace in the text as \\{ or \\}.';
}

function markupOf(text: string): Markup | undefined {
  return MARKUP_TAG.exec(text)?.[1]?.toLowerCase() as Markup | undefined;
}
