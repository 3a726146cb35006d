import { HTMLElement } from 'node-html-parser';
import { z } from 'zod';
import { traitsOf } from '#contract/answers';
import { fromJson } from '#contract/common';
import type { Answer, QuestionType, Verdict } from '#contract/questions';
import { digest } from '../../../security/digest';
import type { PlatformBehaviour, PlatformQuestion, QuestionReview } from '../../platform';
import { cleanHtml, contentOf, elementsIn, hasClass, parseHtml } from '../site/html';
import { takeBehaviour } from './behaviour';
import { identifierOf } from './identify';
import type { DrawnQuestion, FieldMap, Fields, Reading, Writer } from './question-type';
import type { Layout } from './layout';
import { questionTypes, type ReadableType } from './question-types';
import { readUnsupported } from './unsupported';

const settingsInJson = z.string().transform(fromJson).pipe(z.record(z.string(), z.unknown()));
const savedFile = z.object({ filename: z.string(), filesize: z.number(), fileurl: z.string() });

export const moodleQuestion = z.object({
  slot: z.number(),
  type: z.string(),
  page: z.number(),
  html: z.string(),
  sequencecheck: z.number(),
  /** From Moodle 4.2. Before that there is only `number`. */
  questionnumber: z.string().optional(),
  number: z.number().optional(),
  /** From Moodle 4.4. Before that it is only a class in the HTML. */
  stateclass: z.string().optional(),
  /** Absent while correctness is hidden. */
  state: z.string().optional(),
  mark: z.string().nullish(),
  maxmark: z.number().nullish(),
  blockedbyprevious: z.boolean().optional(),
  settings: z.string().nullish(),
  responsefileareas: z.array(z.object({ area: z.string(), files: z.array(savedFile) })).optional(),
});
export type MoodleQuestion = z.infer<typeof moodleQuestion>;

/** A question, with what it takes to answer it. */
export interface Slot {
  question: PlatformQuestion;
  /** Begins the name of each of its fields, and holds Moodle's own slot number. */
  prefix: string;
  sequence: number;
  /** A write got no reply, so Moodle's sequence number may be one higher. */
  isInDoubt?: boolean;
  fieldMap: FieldMap;
  hasTries?: boolean;
  /** What goes with Try again. */
  retryFields?: Fields;
}

interface Setting {
  siteUrl: string;
  attemptId: string;
  isOpen: boolean;
  layout?: Layout;
  /** The slot whose Check has just been sent. */
  justChecked?: number;
}

const verdicts = new Map<string | null, Verdict | null>([
  ['correct', 'correct'],
  ['partiallycorrect', 'partial'],
  ['incorrect', 'incorrect'],
  ['notanswered', 'unanswered'],
  ['notyetanswered', 'unanswered'],
  ['requiresgrading', 'manual'],
  ['complete', null],
  ['answersaved', null],
  ['invalidanswer', null],
]);
/** An essay's HTML says only `complete`, whether or not its verdict may be shown. */
const essayClasses = new Map<string | undefined, string>([
  ['needsgrading', 'requiresgrading'],
  ['mangrright', 'correct'],
  ['mangrpartial', 'partiallycorrect'],
  ['mangrwrong', 'incorrect'],
]);

/** Some or all of an attempt's questions. Without a layout, they are taken to be all, in order. */
export function readQuestions(sources: MoodleQuestion[], setting: Setting): Slot[] {
  const positions = new Map(setting.layout?.flat().map((slot, index) => [slot, index + 1]));
  return sources.map((source, index) => {
    const slot = positions.get(source.slot) ?? index + 1;
    // Moodle sends a later page of a sequential quiz with nothing in it.
    const isWithheld = source.html === '' || source.blockedbyprevious;
    return isWithheld ? withheld(source, slot, setting) : readQuestion(source, slot, setting);
  });
}

/** Holds the place of a question that Moodle does not show yet. */
function withheld(source: MoodleQuestion, slot: number, { attemptId }: Setting): Slot {
  const question: PlatformQuestion = {
    id: digest('moodle withheld', attemptId, String(slot)),
    slot,
    state: 'notReached',
    number: numberOf(source),
    type: 'unsupported',
    stemHtml: '',
    choices: [],
    parts: [],
    maxMark: source.maxmark ?? null,
    link: null,
    answer: null,
    review: null,
  };
  return { question, prefix: '', sequence: source.sequencecheck, fieldMap: {} };
}

function numberOf({ questionnumber, number }: MoodleQuestion): string | null {
  return questionnumber ?? number?.toString() ?? null;
}

function readQuestion(source: MoodleQuestion, slot: number, setting: Setting): Slot {
  const { siteUrl } = setting;
  const root = parseHtml(source.html, siteUrl);
  const frame = root.querySelector('.que');
  const classes = frame?.classList.value ?? [];
  const check = root.querySelector('input[name$=":sequencecheck"]')?.getAttribute('name');
  const prefix = check?.replace(/:sequencecheck$/, '') ?? '';
  const flagData = root.querySelector('.info .questionflagpostdata')?.getAttribute('value');
  const behaviour = takeBehaviour({
    root,
    classes,
    prefix,
    isOpen: setting.isOpen,
    isJustChecked: slot === setting.justChecked,
  });
  const feedback = takeFeedback(root);
  const isOpen = setting.isOpen && !behaviour.isChecked;
  const state =
    source.stateclass ??
    essayClasses.get(source.state) ??
    classes.findLast((name) => verdicts.has(name)) ??
    null;
  // Until a Check has finished such a question, Moodle calls it unanswered whatever it holds.
  const isUntold = behaviour.shown && state === 'notyetanswered';

  const drawn: DrawnQuestion = {
    type: source.type,
    html: source.html,
    siteUrl,
    sequence: source.sequencecheck,
    isMarkedByHand: source.state?.startsWith('mangr') ?? false,
    frameId: frame?.id ?? '',
    body: root.querySelector('.formulation') ?? root,
    stem: root.querySelector('.formulation > .qtext') ?? root.querySelector('.qtext'),
    controls: prefix ? controlsIn(root, prefix) : [],
    state: isUntold ? null : state,
    settings: settingsInJson.safeParse(source.settings).data ?? {},
    fileAreas: source.responsefileareas ?? [],
    keySentence: feedback.keySentence,
    isOpen,
  };
  const identify = identifierOf(flagData, drawn);
  const isReadable = !isOpen || behaviour.isKnown;
  const { type, reading } = (isReadable ? readKnown(drawn) : null) ?? {
    type: 'unsupported' as const,
    reading: readUnsupported(drawn),
  };

  const { certainty, hasTries, retryFields } = behaviour;
  const mayNeedLink = type === 'unsupported' || traitsOf(type).level > 0;
  const review: QuestionReview = {
    verdict: type === 'description' ? null : (verdicts.get(drawn.state) ?? null),
    mark: parseMark(source.mark),
    correctChoices: [],
    correctAnswerHtml: '',
    keySentenceHtml: '',
    ...reading.key,
    feedbackHtml: cleanHtml(reading.key?.feedbackHtml, siteUrl) + feedback.specific,
    generalFeedbackHtml: feedback.general,
    commentHtml: feedback.comment,
  };
  const question: PlatformQuestion = {
    ...identify(reading),
    slot,
    state: isOpen ? 'answerable' : 'checked',
    number: type === 'description' ? null : numberOf(source),
    type,
    stemHtml: reading.stemHtml,
    pictureHtml: reading.pictureHtml,
    choices: reading.choices ?? [],
    choiceNumbering: reading.choiceNumbering,
    parts: reading.parts ?? [],
    payload: reading.payload,
    fileRefs: reading.fileRefs,
    maxMark: type === 'description' ? null : (source.maxmark ?? null),
    link: mayNeedLink ? linkTo(source, frame?.id, setting) : null,
    answer: reading.answer && certainty ? { ...reading.answer, certainty } : reading.answer,
    review: isOpen ? null : review,
    behaviour: behaviour.shown && fitted(behaviour.shown, type, review),
  };
  const fieldMap = reading.fieldMap ?? {};
  return { question, prefix, sequence: source.sequencecheck, fieldMap, hasTries, retryFields };
}

function fitted(
  shown: PlatformBehaviour,
  type: QuestionType,
  { feedbackHtml }: QuestionReview,
): PlatformBehaviour {
  return {
    ...shown,
    // A Check carries the answer, which is never sent for a type that is not known here.
    actions: shown.actions.filter((action) => action !== 'check' || type !== 'unsupported'),
    // Moodle would go on drawing a cleared answer, and here no state would tell the truth.
    keepsAnswer: type === 'truefalse' || undefined,
    lastCheck: shown.lastCheck && { ...shown.lastCheck, feedbackHtml },
  };
}

function readKnown(drawn: DrawnQuestion): { type: QuestionType; reading: Reading } | null {
  for (const [type, known] of Object.entries(questionTypes)) {
    const reading = known.read(drawn);
    if (!reading) continue;
    const { stemHtml = contentOf(drawn.stem) } = reading;
    return { type: type as ReadableType, reading: { ...reading, stemHtml } };
  }
  return null;
}

/** Names that go on with `:` or `-` belong to the attempt and the behaviour, not to the answer. */
function controlsIn(root: HTMLElement, prefix: string) {
  return elementsIn(root).flatMap((element) => {
    if (!['input', 'select', 'textarea'].includes(element.rawTagName)) return [];
    const field = element.getAttribute('name') ?? '';
    const name = field.slice(prefix.length);
    return field.startsWith(prefix) && /^\w/.test(name) ? [{ name, element }] : [];
  });
}

/** Takes all feedback out of the tree, so that none of it can end up in a stem or a label. */
function takeFeedback(root: HTMLElement) {
  // Authors paste from old reviews, so a stem or a choice may hold these classes too.
  // The feedback inside a cloze's groups of choices belongs to those parts.
  const isMoodles = (element: HTMLElement) =>
    !element.parentNode?.closest(
      '.qtext, [data-region=answer-label], .specificfeedback, .generalfeedback, .multianswer .answer',
    );
  const all = elementsIn(root);
  const find = (...classes: string[]) =>
    all.filter((one) => hasClass(one, ...classes) && isMoodles(one));
  const take = (elements: HTMLElement[]) =>
    elements.map((element) => contentOf(element.remove())).filter(Boolean);

  const specific = find('specificfeedback', 'numpartscorrect');
  const comment = find('comment').filter((one) => one.parentNode?.classList.contains('content'));
  const general = find('generalfeedback');
  const key = find('rightanswer').map(unwrapped);
  const inBlocks = (parts: string[]) => parts.map((html) => `<div>${html}</div>`).join('');
  return {
    specific: inBlocks(take(specific)),
    comment: inBlocks(take(comment)),
    general: take(general).join(''),
    keySentence: take(key).join(''),
  };
}

/** A tag that the author left open, such as `<b>`, ends up around all that follows it. */
function unwrapped(element: HTMLElement): HTMLElement {
  const [only, ...others] = element.childNodes;
  return only instanceof HTMLElement && others.length === 0 ? unwrapped(only) : element;
}

function linkTo({ page }: MoodleQuestion, anchor: string | undefined, setting: Setting): string {
  const script = `${setting.siteUrl}/mod/quiz/${setting.isOpen ? 'attempt' : 'review'}.php`;
  return `${script}?attempt=${setting.attemptId}&page=${page}${anchor ? `#${anchor}` : ''}`;
}

/** A site can change the decimal sign of any language, English included. */
function parseMark(mark: string | null | undefined): number | null {
  const value = Number.parseFloat(mark?.replace(/[,٫]/, '.') ?? '');
  return Number.isNaN(value) ? null : value;
}

/** The form fields for one slot. Without its sequence number, Moodle would quietly skip it. */
export function fieldsFor({ question, prefix, sequence, fieldMap }: Slot, answer: Answer) {
  const known = question.type === 'unsupported' ? null : questionTypes[question.type];
  // The answer has been checked against the question's type.
  const write = known?.write as Writer<Answer> | null | undefined;
  if (!write) throw new Error(`A ${question.type} question is never sent to Moodle`);
  const fields = write(answer, fieldMap, question.answer);
  if (!fields && !answer.certainty) return [];
  const all = {
    ':sequencecheck': String(sequence),
    ...fields,
    // Moodle grades by the last step alone, so the certainty goes with every save.
    ...(answer.certainty && { '-certainty': String(answer.certainty) }),
  };
  return Object.entries(all).map(([name, value]) => ({ name: prefix + name, value }));
}
