/** Turns a written question into one that can be asked: finds its key, and hides what gave it. */

import { ContentError, quoted } from '../../problems';
import { withIds } from '../../questions/options';
import type { QuestionBody, QuestionDraft } from '../../questions/question';
import { buildMultichoice } from '../../questions/types/multichoice';
import { buildMultiselect } from '../../questions/types/multiselect';
import { buildShortAnswer } from '../../questions/types/shortanswer';
import { buildTrueFalse } from '../../questions/types/truefalse';
import { explanationIn } from '../explanation';
import type { Sketch } from '../format';
import { toHtml } from '../markup';
import { requireSoundText } from '../read-each';
import {
  COLUMN,
  cutRemark,
  findMeanings,
  isSameWords,
  labelsIn,
  readLetters,
  readTruth,
  settle,
  type Habit,
} from './keys';
import { NUMBERED, readLetter, UNLABELLED } from './lines';
import { readMarks, tellingStyles, type Marks } from './marks';
import type { Written } from './question';
import { join, render, slice, styleThrough, trim, type Embed, type Text } from './text';

export type Draw = (embed: Embed) => string;

const KEY_AFTER_STEM =
  /(?:[([] ?([^\s()[\]]{1,5}) ?[)\]]|(?<=[.?؟] |[–—→-] )(true|false|صح|خطأ)|\t([a-hأبجد])|([✓✔✅✗✘❌])\ufe0f?)\.?$/iu;
const ASKS_FOR_SEVERAL =
  /all that apply|(?:choose|select|which) (?:two|three|2|3)\b|more than one|أكثر من إجابة|كل ما ينطبق/i;
const MAX_SHORT_ANSWER_WORDS = 5;

export function toDraft(written: Written, habit: Habit, draw: Draw): QuestionDraft {
  const { choices, labelling, idStem, fault } = written;
  if (fault) throw fault;
  requireSoundText(
    [written.stem, ...choices.map(({ body }) => body), ...written.feedback]
      .map(({ text }) => text)
      .join(''),
  );
  if (written.stem.text === '') {
    const [first] = choices;
    const subject = first ? quoted(first.label.text + first.body.text) : 'This ANSWER line';
    throw new ContentError(`${subject} has no question before it.`, undefined, 'no_stem');
  }

  const { stem, body, remarks } =
    choices.length > 0 ? readWithChoices(written, habit, draw) : readWithoutChoices(written);
  const stemHtml = renderProse(stem, draw);
  const idStemHtml = idStem === undefined ? stemHtml : toHtml(idStem, 'plain');
  const feedback = remarks.map((remark) => ({ text: explanationIn(remark) ?? remark }));
  return {
    // Capitals are the format's own way, and say nothing of how the author wants them shown.
    ...(labelling === NUMBERED && { choiceNumbering: '123' }),
    ...(labelling.includes('ا') && { choiceNumbering: 'abjad' }),
    title: '',
    stemHtml,
    ...(idStemHtml !== stemHtml && { idStemHtml }),
    generalFeedbackHtml: renderFeedback([...feedback, ...written.feedback], draw),
    body,
  };
}

export function toSketch({ stem, choices, feedback }: Written, draw: Draw): Sketch {
  const { bodies } = readMarks(choices);
  return {
    stemHtml: renderProse(stem, draw),
    choicesHtml: bodies.map((body) => render(body, tellingStyles(bodies, []), draw)),
    generalFeedbackHtml: renderFeedback(feedback, draw),
  };
}

/** How a paper's other keys are written, if all that can be told apart are written one way. */
export function findHabit(questions: Written[]): Habit {
  const ways = new Set<Habit>();
  for (const { keys, choices, labelling } of questions) {
    const texts = choices.map(({ body }) => body.text);
    for (const { text } of choices.length > 2 ? keys : []) {
      const { byLabel, byWords } = findMeanings(text, texts, labelling);
      if (!byLabel !== !byWords) ways.add(byLabel ? labelsIn(text) : 'words');
    }
  }
  return ways.size === 1 ? ([...ways][0] ?? null) : null;
}

function readWithChoices(written: Written, habit: Habit, draw: Draw) {
  const { choices, labelling, keys, idStem } = written;
  const marks = readMarks(choices);
  const texts = marks.bodies.map(({ text }) => text);
  const isLettered =
    labelling !== UNLABELLED && labelling !== NUMBERED && !labelling.startsWith(COLUMN);
  const remarks: string[] = [];
  const stated = keys.map((key) => {
    const meanings = findMeanings(key.text, texts, labelling);
    remarks.push(meanings.remark);
    // Under lettered choices, a letter is a label even among blood groups.
    const isLabel = isLettered && (readLetter(key.text) !== null || idStem !== undefined);
    return settle(key, meanings, choices.length, isLabel ? labelsIn(key.text) : habit);
  });

  const inStem = takeKeyFromStem(
    written.stem,
    (key) => readLetters(key)?.every((at) => at < choices.length) === true,
    true,
  );
  const hinted = inStem && readLetters(inStem.key);
  const marked = findMarked(marks, stated.length > 0, written.stem);
  const [places = hinted, ...others] = [...stated, ...marked];
  if (!places) {
    const message = 'It has no ANSWER line after its choices, and none of them is marked as right.';
    throw new ContentError(message, undefined, 'no_key');
  }
  const differs = (other: number[]) => other.join() !== places.join();
  // Rounds 0.1 went by the ANSWER line, and showed a star as it was typed.
  if (others.some(differs) && idStem === undefined) {
    const message =
      'Its key is given in two ways, which name different choices. Remove the wrong one.';
    throw new ContentError(message, undefined, 'conflicting_keys');
  }
  if (others.some(differs))
    written.notes.push('Its ANSWER line is followed, though another key or mark differs from it.');

  const bodies =
    idStem !== undefined && differs(marks.signed) ? choices.map(({ body }) => body) : marks.bodies;
  const hidden = tellingStyles(bodies, places);
  const options = bodies.map((body, at) => ({
    html: render(body, hidden, draw),
    credit: places.includes(at) ? 1 / places.length : 0,
    feedbackHtml: '',
  }));
  const body = places.length > 1 ? buildMultiselect(options) : buildMultichoice(options);
  if (idStem !== undefined) {
    const released = withIds(choices.map(({ source = '' }) => ({ html: toHtml(source, 'plain') })));
    for (const [at, option] of body.options.entries()) option.id = released[at]?.id ?? option.id;
  }
  return { stem: inStem && hinted && !differs(hinted) ? inStem.rest : written.stem, body, remarks };
}

/** The keys that the marks on the choices give. */
function findMarked({ signed, emphasised }: Marks, isStated: boolean, stem: Text): number[][] {
  const takesSeveral = ASKS_FOR_SEVERAL.test(stem.text);
  const clear = emphasised.filter(({ length }) => length === 1 || takesSeveral);
  if (signed.length > 0) return [signed, ...clear];
  if (clear.length > 0 || isStated || emphasised.length === 0) return clear;
  const message =
    'More than one of its choices is bold, coloured, underlined or highlighted. Add an ANSWER line, or put a * before each right one.';
  throw new ContentError(message, undefined, 'unclear_key');
}

function readWithoutChoices({ stem, keys }: Written): {
  stem: Text;
  body: QuestionBody;
  remarks: string[];
} {
  const inStem = takeKeyFromStem(stem, (key) => readTruth(key) !== null || /^x$/i.test(key), false);
  const stated = keys.map(({ text }): [string, string] =>
    readTruth(text) === null ? cutRemark(text) : [text, ''],
  );
  const truths = [
    ...stated.map(([key]) => readTruth(key)),
    ...(inStem ? [readTruth(inStem.key) ?? false] : []),
  ];
  const [isTrue = null] = truths;
  if (isTrue !== null) {
    if (truths.some((truth) => truth !== isTrue)) {
      throw new ContentError(
        'It is said to be both true and false.',
        undefined,
        'conflicting_keys',
      );
    }
    const body = buildTrueFalse(isTrue, { right: '', wrong: '' });
    return { stem: inStem?.rest ?? stem, body, remarks: stated.map(([, remark]) => remark) };
  }

  const key = keys[0]?.text.replace(/\.$/, '') ?? '';
  const lines = stem.text.split('\n');
  // Choices that were not recognised would leave the key in sight, or make a label the answer.
  const mayNameChoice =
    readLetters(cutRemark(key)[0]) !== null ||
    (lines.length > 2 && /^\S$/.test(key)) ||
    lines.some((line) => isSameWords(line.replace(/^\S{1,3} /, ''), key) || isSameWords(line, key));
  if (key === '' || mayNameChoice || key.split(' ').length > MAX_SHORT_ANSWER_WORDS) {
    throw new ContentError(
      `${quoted(stem.text)} has no choices. Start the first with "A.".`,
      undefined,
      'too_few_choices',
    );
  }
  const accepted = { pattern: key.replaceAll('*', '\\*'), credit: 1, feedbackHtml: '' };
  return { stem, body: buildShortAnswer([accepted]), remarks: [] };
}

/** "The ulna is medial. (T)", or "Which bone? (B)", or the same with a tab for the brackets. */
function takeKeyFromStem(stem: Text, isKey: (key: string) => boolean, needsStop: boolean) {
  const [found = '', ...forms] = KEY_AFTER_STEM.exec(stem.text.slice(-20)) ?? [];
  const key = forms.join('');
  if (!found || !isKey(key)) return null;
  const rest = trim(slice(stem, 0, -found.length));
  if (rest.text === '' || (needsStop && !/[?؟:.]$/.test(rest.text))) return null;
  return { key, rest: /\s[–—→-]$/.test(rest.text) ? trim(slice(rest, 0, -1)) : rest };
}

/** A style that the whole of a text has is the paper's way of setting it, and no emphasis. */
function renderProse(text: Text, draw: Draw): string {
  const names = ['bold', 'italic', 'underline', 'colour', 'highlight'] as const;
  return render(
    text,
    names.filter((name) => styleThrough(text, name)),
    draw,
  );
}

function renderFeedback(parts: Text[], draw: Draw): string {
  return renderProse(
    join(
      parts.filter(({ text }) => text),
      '\n',
    ),
    draw,
  );
}
