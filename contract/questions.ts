import { z } from 'zod';
import { html, id } from './common';
import { MAX_WRITTEN_LENGTH } from './constants';
import { reactionProfile } from './reactions';

export const questionType = z.enum([
  'multichoice',
  'truefalse',
  'shortanswer',
  'multiselect',
  'numerical',
  'match',
  'gapselect',
  'essay',
  'description',
  'unsupported',
]);
export type QuestionType = z.infer<typeof questionType>;

const MAX_PICKS = 200;

/** One field, which `answerFieldOf` names for each question type. */
export const answer = z
  .union([
    z.strictObject({ chosen: id.nullable() }),
    z.strictObject({ written: z.string().max(MAX_WRITTEN_LENGTH) }),
    z.strictObject({ selected: z.array(id).max(MAX_PICKS) }),
    /** The choice put in each part, by their ids. An empty part is left out. */
    z.strictObject({ placed: z.record(id, id) }),
  ])
  .meta({ id: 'Answer' });
export type Answer = z.infer<typeof answer>;

/** An answer as attempts and questions carry it. */
export const answerFields = z.object({
  chosen: id.nullable(),
  written: z.string().nullable(),
  selected: z.array(id).optional(),
  placed: z.record(id, id).optional(),
});
export type AnswerFields = z.infer<typeof answerFields>;

const choice = z.object({ _id: id, displayLabel: html });
export type Choice = z.infer<typeof choice>;

/** A row to match or a gap to fill, with the ids of the choices that it offers, in order. */
const part = z.object({ _id: id, displayLabel: html, choices: z.array(id) });
export type Part = z.infer<typeof part>;

/** How choices are labelled, by Moodle's names for the styles. `abjad` is أ ب ج د. */
export const choiceNumbering = z.enum(['abc', 'ABCD', '123', 'iii', 'IIII', 'none', 'abjad']);
export type ChoiceNumbering = z.infer<typeof choiceNumbering>;

const questionBase = answerFields.extend({
  /** The same for every student, attempt and shuffle. */
  _id: id,
  slot: z.number().int(),
  /** What the title bar shows. Descriptions take a slot but no number. */
  number: z.string().nullable(),
  type: questionType,
  text: z.string(),
  displayText: html,
  /** Sorted by id, since an author's order often puts the right one first. */
  choices: z.array(choice),
  choiceLayout: z.array(z.number().int()),
  /** Left out for the usual a, b, c. */
  choiceNumbering: choiceNumbering.optional(),
  parts: z.array(part),
  maxMark: z.number().nullable(),
  /** Where an `unsupported` question can be answered. */
  link: z.string().nullable(),
  interactions: id.nullable(),
  interactionProfile: reactionProfile.nullable(),
});

/** Has no field for a key, so none can be sent while an attempt is open. */
export const openQuestion = questionBase
  .extend({ isGraded: z.literal(false) })
  .meta({ id: 'OpenQuestion' });
export type OpenQuestion = z.infer<typeof openQuestion>;

export const verdict = z.enum(['correct', 'partial', 'incorrect', 'unanswered', 'manual']);
export type Verdict = z.infer<typeof verdict>;

/** By choice id, the share of `students` who picked it at their first try, from 0 to 1. */
const classShares = z.object({ students: z.number().int(), shares: z.record(id, z.number()) });
export type ClassShares = z.infer<typeof classShares>;

/** Whatever the platform has not shown this student is null or empty. */
export const gradedQuestion = questionBase
  .extend({
    isGraded: z.literal(true),
    verdict: verdict.nullable(),
    mark: z.number().nullable(),
    correctChoice: id.nullable(),
    /** The right ones of a `multiselect` question. */
    correctChoices: z.array(id),
    correctAnswer: z.string().nullable(),
    displayCorrectAnswer: html,
    /** The platform's own sentence naming the key, where the key could not be told from it. */
    displayKeySentence: html,
    /** The author's words on this student's answer, and on the question as a whole. */
    displayFeedback: html,
    displayGeneralFeedback: html,
    /** Only beside a key, and once enough students have answered. */
    classShares: classShares.optional(),
  })
  .meta({ id: 'GradedQuestion' });
export type GradedQuestion = z.infer<typeof gradedQuestion>;

export type Question = OpenQuestion | GradedQuestion;
