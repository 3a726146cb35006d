import { choiceNumbering } from '#contract/questions';
import { escapeHtml } from '../../../../html/text';
import { ContentError, quoted } from '../../problems';
import { buildGapSelect } from '../../questions/types/gapselect';
import { buildMatch } from '../../questions/types/match';
import { buildMultichoice } from '../../questions/types/multichoice';
import { buildMultiselect } from '../../questions/types/multiselect';
import { buildNumerical, numberIn, rangeAround } from '../../questions/types/numerical';
import { buildShortAnswer } from '../../questions/types/shortanswer';
import { buildTrueFalse } from '../../questions/types/truefalse';
import { readCloze } from './cloze';
import { listOf, type Context, type ReadBody } from './context';
import { readDragImage, readDragWords, readMarkers } from './dragging';
import { childOf, flagOf, textOf } from './element';
import { readOrdering } from './ordering';

/** By Moodle's name for the type. */
export const bodyReaders = new Map<string, ReadBody>([
  ['multichoice', readChoices],
  ['truefalse', readTrueFalse],
  ['shortanswer', readShortAnswer],
  ['numerical', readNumerical],
  ['matching', readMatch],
  ['match', readMatch],
  ['gapselect', readGapSelect],
  ['cloze', readCloze],
  ['multianswer', readCloze],
  ['ddwtos', readDragWords],
  ['ddimageortext', readDragImage],
  ['ddmarker', readMarkers],
  ['ordering', readOrdering],
  ['essay', readEssay],
  ['description', () => ({ body: { type: 'description' } })],
]);

function answersOf({ question, render }: Context) {
  return listOf(question, 'answer').map((element) => {
    const { fraction = '' } = element.attributes;
    const credit = fraction === '' ? 0 : numberIn(fraction.replace(/%$/, '')) / 100;
    if (Math.abs(credit) > 1)
      throw new ContentError(`The weight ${quoted(fraction)} is beyond 100%.`);
    const outcome = { credit, feedbackHtml: render(childOf(element, 'feedback')) };
    return { element, text: textOf(element), outcome };
  });
}

function readChoices(context: Context) {
  const { question, render } = context;
  const options = answersOf(context)
    .map(({ element, outcome }) => ({ ...outcome, html: render(element, 'phrase') }))
    // The spare boxes of a form or template.
    .filter(({ html, credit }) => html !== '' || credit > 0);
  const build = flagOf(question, 'single') === false ? buildMultiselect : buildMultichoice;
  const numbering = choiceNumbering.safeParse(textOf(childOf(question, 'answernumbering'))).data;
  return {
    body: { ...build(options), keepsOrder: flagOf(question, 'shuffleanswers') === false },
    ...(numbering && numbering !== 'abc' && { choiceNumbering: numbering }),
  };
}

function readTrueFalse(context: Context) {
  const answers = answersOf(context);
  const [right, ...alsoRight] = answers.filter(({ outcome }) => outcome.credit === 1);
  if (!right || alsoRight.length > 0) throw new ContentError('Exactly one answer must be right.');
  const isTrue = /^(true|صح|صحيح|صواب)$/i.test(right.text);
  if (!isTrue && !/^(false|خطأ|خطا)$/i.test(right.text)) {
    throw new ContentError(`Its answer must be true or false, not ${quoted(right.text)}.`);
  }
  const wrong = answers.find((answer) => answer !== right)?.outcome.feedbackHtml ?? '';
  return { body: buildTrueFalse(isTrue, { right: right.outcome.feedbackHtml, wrong }) };
}

function readShortAnswer(context: Context) {
  const accepted = answersOf(context).map(({ text, outcome }) => ({ ...outcome, pattern: text }));
  const wantsCase = flagOf(context.question, 'usecase');
  const body = { ...buildShortAnswer(accepted), ignoreCase: wantsCase === false };
  return { body, ...(wantsCase && { wantsCase }) };
}

function readNumerical(context: Context) {
  const { question, stemHtml, warn } = context;
  const body = buildNumerical(
    answersOf(context).map(({ element, text, outcome }) => ({
      ...outcome,
      range: text === '*' ? null : rangeAround(text, textOf(childOf(element, 'tolerance'))),
    })),
  );
  // The answers are in the first unit, whose multiplier is 1.
  const unit = textOf(childOf(childOf(childOf(question, 'units'), 'unit'), 'unit_name'));
  if (unit === '') return { body };
  warn(`Units are not graded, so students are asked for the number alone, in ${quoted(unit)}.`);
  return { body, stemHtml: `${stemHtml}<p>Give the number alone, in ${escapeHtml(unit)}.</p>` };
}

function readMatch({ question, render }: Context) {
  const pairs = listOf(question, 'subquestion').map((row) => ({
    html: render(row, 'phrase'),
    answerHtml: escapeHtml(textOf(childOf(row, 'answer'))),
  }));
  return { body: buildMatch(pairs.filter(({ html, answerHtml }) => html + answerHtml !== '')) };
}

function readGapSelect({ question, stemHtml }: Context) {
  const words = listOf(question, 'selectoption').map((option) => ({
    html: escapeHtml(textOf(option)),
    group: textOf(childOf(option, 'group')) || '1',
  }));
  return buildGapSelect(stemHtml, words);
}

function readEssay({ question, render, warn }: Context) {
  const setting = (name: string) => textOf(childOf(question, name));
  if (setting('responseformat') === 'noinline' || Number(setting('attachmentsrequired')) > 0) {
    throw new ContentError('It is answered with an attached file, which Rounds does not take.');
  }
  if (render(childOf(question, 'responsetemplate'))) warn('Its response template is not shown.');
  return { body: { type: 'essay' as const } };
}
