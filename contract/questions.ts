import { z } from 'zod';
import { highlights } from './annotations';
import { html, id } from './common';
import { answerKinds, questionTypes } from './question-types';
import type { AnswerField, AnswerIn, AnswerValues, Keys, Payloads } from './question-types';
import type { QuestionType, TypeTraits } from './question-types';
import { reactionProfile } from './reactions';

export type { QuestionType };
const questionType = z.enum(Object.keys(questionTypes) as QuestionType[]);

const tools = { z, id };

/** An optional field for each row of a table that has a schema. */
function fieldsOf<Row>(table: Record<string, Row>, schemaOf: (row: Row) => z.ZodType | undefined) {
  const fields = Object.entries(table).map(([name, row]) => [name, schemaOf(row)?.optional()]);
  return Object.fromEntries(fields.filter(([, schema]) => schema)) as z.ZodRawShape;
}

/** How sure the student is, from low to high, under certainty-based marking. */
export const certainty = z.literal([1, 2, 3]);
export type Certainty = z.infer<typeof certainty>;

/** One field, which `questionTypes` names for each type, then a certainty where one is asked for. */
export type Answer = AnswerIn<AnswerField> & { certainty?: Certainty };
export const answer = z
  .union(
    Object.entries(answerKinds).map(([field, kind]) =>
      z.strictObject({ [field]: kind.schema(tools), certainty: certainty.optional() }),
    ),
  )
  .meta({ id: 'Answer' }) as unknown as z.ZodType<Answer>;

type ValueFields = { [Field in AnswerField]: z.ZodOptional<z.ZodType<AnswerValues[Field]>> };

/** An answer as attempts and questions carry it. Two of its fields are always there. */
export const answerFields = z
  .object(fieldsOf(answerKinds, (kind) => kind.schema(tools)) as ValueFields)
  .extend({ chosen: id.nullable(), written: z.string().nullable() });
export type AnswerFields = z.infer<typeof answerFields>;

const keys: z.ZodType<Keys> = z.object(fieldsOf(answerKinds, (kind) => kind.keySchema?.(tools)));
const payloads: z.ZodType<Payloads> = z.object(
  fieldsOf<TypeTraits>(questionTypes, (traits) => traits.payloadSchema?.(tools)),
);

const choice = z.object({
  _id: id,
  displayLabel: html,
  /** How many times it may be placed. Left out where there is no limit. */
  uses: z.number().int().optional(),
});
export type Choice = z.infer<typeof choice>;

/** A row to match or a gap to fill, with the ids of the choices that it offers, in order. */
const part = z.object({
  _id: id,
  displayLabel: html,
  choices: z.array(id),
  /** How a part of a `filled` answer is given. A box offers no choices. */
  control: z.enum(['text', 'number', 'menu', 'radios', 'checkboxes']).optional(),
});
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
  /** The one `<img>` that is answered on, for a type that has one. */
  displayPicture: html.optional(),
  /** Sorted by id, since an author's order often puts the right one first. */
  choices: z.array(choice),
  choiceLayout: z.array(z.number().int()),
  /** Left out for the usual a, b, c. */
  choiceNumbering: choiceNumbering.optional(),
  parts: z.array(part),
  /** Under the type's name, for a type that has one. */
  payload: payloads.optional(),
  maxMark: z.number().nullable(),
  /** Where a question can be answered by a client to which it is `unsupported`. */
  link: z.string().nullable(),
  interactions: id.nullable(),
  interactionProfile: reactionProfile.nullable(),
  /** Left out unless this student has highlighted its stem. */
  highlights: highlights.optional(),
});

/** Has no field for a key, so none can be sent before its slot is checked. */
export const openQuestion = questionBase
  .extend({ isGraded: z.literal(false) })
  .meta({ id: 'OpenQuestion' });
export type OpenQuestion = z.infer<typeof openQuestion>;

export const verdict = z.enum(['correct', 'partial', 'incorrect', 'unanswered', 'manual']);
export type Verdict = z.infer<typeof verdict>;

/** By choice id, the share of `students` who picked it at their first try, from 0 to 1. */
const classShares = z.object({ students: z.number().int(), shares: z.record(id, z.number()) });
export type ClassShares = z.infer<typeof classShares>;

/** What the platform says of one row, gap or item of this student's answer. */
const partReview = z.object({
  verdict: verdict.nullable(),
  /** What the part earned, where the platform marks parts one by one. */
  marks: z.object({ earned: z.number(), outOf: z.number() }).optional(),
  displayFeedback: html.optional(),
  displayCorrectAnswer: html.optional(),
});
export type PartReview = z.infer<typeof partReview>;

/** By choice id. One that is left out has no feedback, and earns all if it is in the key, or nothing. */
const choiceReviews = z.record(id, z.object({ credit: z.number(), displayFeedback: html }));
export type ChoiceReviews = z.infer<typeof choiceReviews>;

/** The author has changed the key since the attempt was marked. */
const keyChange = z.discriminatedUnion('type', [
  /** In a review, whose own key is the one that it was marked by. */
  z.object({ type: z.literal('corrected'), displayCorrectAnswer: html }),
  /** In Study, where the key and the verdict are already today's. */
  z.object({ type: z.literal('applied') }),
  /** The question changed too, so the new key is not for showing. Study gives neither. */
  z.object({ type: z.literal('withdrawn') }),
]);
export type KeyChange = z.infer<typeof keyChange>;

/** Whatever the platform has not shown this student is null or empty. */
export const gradedQuestion = questionBase
  .extend({
    isGraded: z.literal(true),
    verdict: verdict.nullable(),
    mark: z.number().nullable(),
    correctChoice: id.nullable(),
    /** The right ones of a `multiselect` question. */
    correctChoices: z.array(id),
    /** Under the answer's field, where the fields beside it cannot hold the key as data. */
    key: keys.optional(),
    /** By the id of the part, or of the item in an order. */
    partReviews: z.record(id, partReview).optional(),
    /** Only beside a key, where the platform tells what each choice earns. */
    choiceReviews: choiceReviews.optional(),
    correctAnswer: z.string().nullable(),
    displayCorrectAnswer: html,
    /** The platform's own sentence naming the key, where the key could not be told from it. */
    displayKeySentence: html,
    /** The author's words on this student's answer, and on the question as a whole. */
    displayFeedback: html,
    displayGeneralFeedback: html,
    /** Only beside a key, and once enough students have answered. */
    classShares: classShares.optional(),
    keyChange: keyChange.optional(),
  })
  .meta({ id: 'GradedQuestion' });
export type GradedQuestion = z.infer<typeof gradedQuestion>;

export type Question = OpenQuestion | GradedQuestion;
