import { htmlToText } from '../../../../html/text';
import { MAX_ANSWERS } from '../../limits';
import { ContentError, quoted } from '../../problems';
import { toOptions, type OptionDraft } from '../../questions/options';
import { buildCloze, type GapDraft } from '../../questions/types/cloze';
import { gapHtml } from '../../questions/types/gapselect';
import { buildMultichoice } from '../../questions/types/multichoice';
import { buildNumerical, numberIn, rangeAround } from '../../questions/types/numerical';
import { buildShortAnswer } from '../../questions/types/shortanswer';
import { renderPhrase, requireGapsShown, type Context } from './context';
import { childOf, textOf } from './element';

/** Moodle's names for the kinds of gap. Rounds decides their layout and shuffling itself. */
const KINDS = [
  ['text', 'SHORTANSWER|SA|MW'],
  ['exactText', 'SHORTANSWER_C|SAC|MWC'],
  ['number', 'NUMERICAL|NM'],
  ['menu', 'MULTICHOICE(?:_S)?|MCS?'],
  ['radios', 'MULTICHOICE_[VH]S?|MC[VH]S?'],
  ['checkboxes', 'MULTIRESPONSE(?:_H|_H?S)?|MRH?S?'],
] as const;

/** `{2:SA:=ulna#Yes~radius}` is a weight, a kind and some answers. */
const WRITTEN_GAP = /\{ ?([\d.]{0,9}) ?: ?([a-z_]{2,20}) ?:((?:[^]*?)(?<!\\)\}|[^]*)/gi;
const BROKEN_GAP = new RegExp(`[{:] ?(?:${KINDS.map(([, names]) => names).join('|')}) ?:[^]{0,40}`);
/** Stands for a gap while the stem is rendered. Unicode keeps this character out of all text. */
const PLACEHOLDER = /\ufdd0(\d+)\ufdd0/g;

interface Alternative extends OptionDraft {
  hasOwnWeight: boolean;
}

export function readCloze(context: Context) {
  const drafts: GapDraft[] = [];
  const source = textOf(childOf(context.question, 'questiontext'));
  const text = source.replace(WRITTEN_GAP, (whole, weight: string, kind: string, rest: string) => {
    if (drafts.length === MAX_ANSWERS) throw new ContentError(`It has over ${MAX_ANSWERS} gaps.`);
    try {
      drafts.push(readGap(context, weight, kind, rest));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      throw new ContentError(`In gap ${drafts.length + 1}, ${quoted(whole)}: ${error.message}`);
    }
    return `\ufdd0${drafts.length}\ufdd0`;
  });
  // Left in the stem, it would show its key.
  const [broken] = BROKEN_GAP.exec(text) ?? [];
  if (broken) throw new ContentError(`The gap at ${quoted(broken)} must start as {1:SA: does.`);
  if (drafts.length === 0) throw new ContentError('It has no gap, such as {1:SA:=ulna}.');

  const weight = drafts.reduce((total, gap) => total + gap.weight, 0);
  if (weight === 0 || weight > 1e6) throw new ContentError("Its gaps' weights are out of range.");
  const stemHtml = context.renderStem(text).replace(PLACEHOLDER, gapHtml('gap$1'));
  requireGapsShown(stemHtml, drafts.length);
  return { stemHtml, weight, body: buildCloze(drafts) };
}

function readGap(context: Context, weightText: string, name: string, rest: string): GapDraft {
  const [kind] = KINDS.find(([, names]) => new RegExp(`^(?:${names})$`, 'i').test(name)) ?? [];
  if (!kind) throw new ContentError(`${quoted(name)} is no kind of gap.`);
  if (!/(?<!\\)\}$/.test(rest) || BROKEN_GAP.test(rest)) {
    throw new ContentError('It is not closed with }.');
  }
  const weight = numberIn(weightText || '1');
  const answers = alternativesIn(context, rest.slice(0, -1));
  const typed = answers.map(({ html, credit, feedbackHtml }) => ({
    text: htmlToText(html),
    outcome: { credit, feedbackHtml },
  }));
  const options = answers.map(({ html, credit, feedbackHtml }) => ({ html, credit, feedbackHtml }));

  switch (kind) {
    case 'text':
    case 'exactText': {
      const asks = buildShortAnswer(typed.map((one) => ({ ...one.outcome, pattern: one.text })));
      return { weight, control: 'text', asks: { ...asks, ignoreCase: kind === 'text' } };
    }
    case 'number': {
      const accepted = typed.map(({ text, outcome }) => ({ ...outcome, range: rangeIn(text) }));
      return { weight, control: 'number', asks: buildNumerical(accepted) };
    }
    case 'menu':
    case 'radios':
      return { weight, control: kind, options: buildMultichoice(options).options };
    case 'checkboxes': {
      const isPriced = answers.some(({ hasOwnWeight }) => hasOwnWeight);
      return { weight, control: kind, options: toOptions(sharedOut(options, isPriced)) };
    }
  }
}

function alternativesIn(context: Context, text: string): Alternative[] {
  const stem = childOf(context.question, 'questiontext');
  const render = (part: string) => renderPhrase(context, part.replace(/\\([}#~])/g, '$1'), stem);
  const written = text.split(/(?<!\\)~/).filter((one) => one.trim() !== '');
  if (written.length > MAX_ANSWERS) throw new ContentError(`It has over ${MAX_ANSWERS} answers.`);
  return written.map((one) => {
    const [mark = '', percent = '0'] = /^\s*(?:=|%(-?[\d.,]{1,12})%)/.exec(one) ?? [];
    const credit = mark.endsWith('=') ? 1 : Number(percent.replace(',', '.')) / 100;
    if (!(Math.abs(credit) <= 1)) {
      throw new ContentError(`The weight ${quoted(percent)} is not from -100% to 100%.`);
    }
    // The # of an entity such as &#160; starts no feedback.
    const [answer = '', ...feedback] = one.slice(mark.length).split(/(?<!\\|&|&amp;)#/);
    const feedbackHtml = render(feedback.join('#'));
    return { html: render(answer), credit, feedbackHtml, hasOwnWeight: percent !== '0' };
  });
}

function rangeIn(text: string) {
  const [middle = '', ...margin] = text.split(':');
  return middle === '*' ? null : rangeAround(middle, margin.join(':'));
}

/** The right boxes add up to 1. Unless the author gave weights, a wrong one costs as much as a right one. */
function sharedOut(options: OptionDraft[], isPriced: boolean): OptionDraft[] {
  const total = options.reduce((sum, { credit }) => sum + Math.max(0, credit), 0);
  if (total === 0) throw new ContentError('No answer is marked as right.');
  return options.map((option) => {
    if (option.credit > 0) return { ...option, credit: option.credit / total };
    return isPriced ? option : { ...option, credit: -1 / total };
  });
}
