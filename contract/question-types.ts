/** The question types and their kinds of answer. Add a row, and the type check names the rest. */

import type { z } from 'zod';
import { essayRulesSchema } from './essay-rules';
import { chosen } from './kinds/chosen';
import { composed } from './kinds/composed';
import { filled } from './kinds/filled';
import type { AnswerKind, SchemaTools } from './kinds/kind';
import { marked, pointSchema } from './kinds/marked';
import { ordered } from './kinds/ordered';
import { placed } from './kinds/placed';
import { selected } from './kinds/selected';
import { written } from './kinds/written';

/** By the one field that holds such an answer. */
export const answerKinds = { chosen, written, selected, placed, filled, marked, ordered, composed };

export interface TypeTraits {
  /** Null for a type that takes no answer here. */
  field: AnswerField | null;
  /** The API level that brought it. A client below that is sent `unsupported` in its place. */
  level: number;
  /** What it is drawn from besides its stem, choices and parts. It holds no key. No service sanitises it. */
  payloadSchema?: (tools: SchemaTools) => z.ZodType;
  /** Its choices have labels, by which one may name another. */
  listsChoices?: true;
  isNeverShuffled?: true;
  /** It has no key. The author's feedback is all there is to check an answer against. */
  isMarkedByHand?: true;
}

export const questionTypes = {
  multichoice: { field: 'chosen', level: 0, listsChoices: true },
  truefalse: { field: 'chosen', level: 0, isNeverShuffled: true },
  shortanswer: { field: 'written', level: 0 },
  multiselect: { field: 'selected', level: 0, listsChoices: true },
  numerical: { field: 'written', level: 0 },
  match: { field: 'placed', level: 0 },
  gapselect: { field: 'placed', level: 0 },
  essay: { field: 'written', level: 0, isMarkedByHand: true },
  description: { field: null, level: 0 },
  unsupported: { field: null, level: 0 },
  /** Boxes, menus and groups of choices, inside the stem. */
  cloze: { field: 'filled', level: 1 },
  /** A number, and its unit from a list. They are its two parts, in the order shown. */
  quantity: { field: 'filled', level: 1 },
  dragwords: { field: 'placed', level: 1 },
  dragimage: {
    field: 'placed',
    level: 1,
    /** The top left corner of each part's place on the picture. */
    payloadSchema: (tools: SchemaTools) =>
      tools.z.object({ places: tools.z.record(tools.id, pointSchema(tools)) }),
  },
  markers: { field: 'marked', level: 1 },
  ordering: { field: 'ordered', level: 1 },
  /** An essay with an editor, files or word limits. */
  richessay: { field: 'composed', level: 1, isMarkedByHand: true, payloadSchema: essayRulesSchema },
} as const satisfies Record<string, TypeTraits>;

type Kinds = typeof answerKinds;
type Types = typeof questionTypes;

export type QuestionType = keyof Types;
export type AnswerField = keyof Kinds;
export type AnswerValues = { [Field in AnswerField]: Kinds[Field]['blank'] };

/** An answer in any one of these fields. */
export type AnswerIn<Field> = Field extends AnswerField ? Pick<AnswerValues, Field> : null;
export type AnswerTo<Type extends QuestionType> = AnswerIn<Types[Type]['field']>;
/** The types that have a key. */
export type KeyedType = {
  [Type in QuestionType]: Types[Type] extends { field: null } | { isMarkedByHand: true }
    ? never
    : Type;
}[QuestionType];

export type Keys = {
  [Field in AnswerField]?: Kinds[Field] extends AnswerKind<unknown, infer Key> ? Key : never;
};

type PayloadOf<Traits> = Traits extends {
  payloadSchema: (tools: never) => z.ZodType<infer Payload>;
}
  ? Payload
  : never;
export type Payloads = { [Type in QuestionType]?: PayloadOf<Types[Type]> };

/** `Present` for a type that has a payload, so that a platform cannot leave it out. */
export type IfPayload<Type extends QuestionType, Present> = Types[Type] extends {
  payloadSchema: unknown;
}
  ? Present
  : Partial<Present>;
