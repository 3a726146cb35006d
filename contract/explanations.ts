import { z } from 'zod';
import type { ErrorBody } from './common';

export const language = z.enum(['en', 'ar']);
export type Language = z.infer<typeof language>;

export const explanation = z.object({ content: z.string().describe('Markdown') });
export type Explanation = z.infer<typeof explanation>;

/** The JSON in each `data:` line of a streamed explanation. The last is `done` or `error`. */
export type ExplanationEvent =
  { type: 'text'; text: string } | { type: 'done' } | { type: 'error'; error: ErrorBody };
