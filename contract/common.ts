import { z } from 'zod';
import { errorStatus, type ErrorCode } from './error-codes';

export const MAX_ID_LENGTH = 1000;

export const id = z.string().min(1).max(MAX_ID_LENGTH);
export const idParams = z.object({ id });
export const html = z.string().describe('Sanitised HTML');
export const timestamp = z.number().describe('Milliseconds since 1970');

/** A transform that reads a text as JSON. */
export function fromJson(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('Expected JSON');
    return z.NEVER;
  }
}

/** An object that the OpenAPI document lists once, under this name. */
export function named<Shape extends z.ZodRawShape>(name: string, shape: Shape) {
  return z.object(shape).meta({ id: name });
}

export const errorBody = named('Error', {
  code: z.enum(Object.keys(errorStatus) as ErrorCode[]),
  userMessage: z.string(),
  params: z.record(z.string(), z.unknown()).optional(),
});
export type ErrorBody = z.infer<typeof errorBody>;
