import { z } from 'zod';
import { fromJson, id, type ErrorBody } from './common';
import { answer } from './questions';

export const language = z.enum(['en', 'ar']);
export type Language = z.infer<typeof language>;

const MAX_ANSWER_LENGTH = 4000;

const answerInJson = z.string().max(MAX_ANSWER_LENGTH).transform(fromJson).pipe(answer);

export const explanationQuery = z.object({
  language: language.default('en'),
  /** The review that the student has open. Without it, their latest of this question. */
  attempt: id.optional(),
  answer: answerInJson
    .optional()
    .describe('In JSON, an answer made of choices, to have explained why it is wrong'),
});
export type ExplanationQuery = z.infer<typeof explanationQuery>;

export const explanation = z.object({ content: z.string().describe('Markdown') });

/** The JSON in each `data:` line of a streamed explanation. The last is `done` or `error`. */
export type ExplanationEvent =
  { type: 'text'; text: string } | { type: 'done' } | { type: 'error'; error: ErrorBody };
