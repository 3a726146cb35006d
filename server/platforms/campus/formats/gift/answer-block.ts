import { escapeHtml } from '../../../../html/text';
import { ContentError, quoted } from '../../problems';
import type { QuestionBody } from '../../questions/question';
import { buildMatch } from '../../questions/types/match';
import { buildMultichoice } from '../../questions/types/multichoice';
import { buildMultiselect } from '../../questions/types/multiselect';
import {
  buildNumerical,
  numberIn,
  rangeAround,
  type NumberRange,
} from '../../questions/types/numerical';
import { buildShortAnswer } from '../../questions/types/shortanswer';
import { buildTrueFalse } from '../../questions/types/truefalse';
import type { Shape } from '../markup';
import { readEntries, type Entry } from './entries';
import { cut, slice, toSource, trim, unescape, type Source } from './source';

/** Turns a question's GIFT text into HTML, in the markup that it names or the stem's. */
export type Render = (text: string, shape?: Shape) => string;

export const MARKUP_TAG = /^\s*\[(moodle|html|markdown|plain)\]/i;

/** Reads what stands between the braces, less the general feedback. Its shape gives the type. */
export function readAnswerBlock(block: Source, render: Render): QuestionBody {
  if (block.text === '') return { type: 'essay' };
  if (block.mask.startsWith('#')) return readNumerical(trim(slice(block, 1)), render);
  if (/^(T|F|TRUE|FALSE)\s*(#|$)/i.test(block.mask)) return readTrueFalse(block, render);

  const entries = readEntries(block);
  if (entries.some(({ marker }) => marker === '~')) return readChoices(entries, render);
  const pairs = entries.filter(({ label }) => label.mask.includes('->'));
  // A word processor turns -> into these, and the pairs would pass for accepted answers.
  if (
    entries.length > 1 &&
    entries.every(({ label }) => /→|[–—]>|\uf0e0/.test(label.mask)) &&
    pairs.length < 2
  ) {
    throw new ContentError('Its answers look like pairs to match. Type each arrow as ->.');
  }
  return pairs.length > 1 ? readMatch(entries, render) : readShortAnswer(entries, render);
}

function readTrueFalse(block: Source, render: Render): QuestionBody {
  const [, feedback = toSource('')] = cut(block, '#');
  const [wrong, right] = cut(feedback, '#');
  return buildTrueFalse(/^t/i.test(block.text), {
    wrong: render(wrong.text),
    right: render(right?.text ?? ''),
  });
}

function readChoices(entries: Entry[], render: Render): QuestionBody {
  const options = entries.map(({ label, credit, feedback }) => ({
    html: render(label.text, 'phrase'),
    credit,
    feedbackHtml: render(feedback),
  }));
  const earning = entries.filter(({ credit }) => credit > 0);
  if (earning.length === 0) throw new ContentError('No choice is marked right. Start it with =.');
  const takesSeveral = earning.length > 1 && earning.every(({ credit }) => credit < 1);
  return takesSeveral ? buildMultiselect(options) : buildMultichoice(options);
}

function readShortAnswer(entries: Entry[], render: Render): QuestionBody {
  return buildShortAnswer(
    entries.map(({ label, credit, feedback }) => ({
      pattern: plainText(label),
      credit,
      feedbackHtml: render(feedback),
    })),
  );
}

function readMatch(entries: Entry[], render: Render): QuestionBody {
  return buildMatch(
    entries.map(({ label }) => {
      const [row, answer] = cut(label, '->');
      if (!answer) throw new ContentError(`The pair ${quoted(label.text)} has no ->.`);
      return {
        html: render(row.text.replace(/ -$/, ''), 'phrase'),
        answerHtml: escapeHtml(plainText(answer)),
      };
    }),
  );
}

function readNumerical(block: Source, render: Render): QuestionBody {
  const marked = /^[=~]/.test(block.mask) ? block : toSource(`=${block.text}`);
  return buildNumerical(
    readEntries(marked).map(({ marker, label, credit, feedback }) => ({
      range: label.text === '*' || (marker === '~' && !label.text) ? null : readRange(label),
      credit,
      feedbackHtml: render(feedback),
    })),
  );
}

function readRange(label: Source): NumberRange {
  const [low, high] = cut(label, '..');
  if (high) {
    const [min, max] = [numberIn(low.text), numberIn(high.text)];
    if (min > max) throw new ContentError(`The range ${quoted(label.text)} runs backwards.`);
    return { min, max, label: `${low.text.trim()} – ${high.text.trim()}` };
  }
  const [middle, tolerance] = cut(label, ':');
  return rangeAround(middle.text, tolerance?.text);
}

function plainText({ text }: Source): string {
  return unescape(text.replace(MARKUP_TAG, '')).trim();
}
