import { z } from 'zod';
import { errorStatus, type ErrorCode } from './error-codes';

export const MAX_ID_LENGTH = 1000;

export const id = z.string().min(1).max(MAX_ID_LENGTH);
export const idParams = z.object({ id });
export const html = z.string().describe('Sanitised HTML');
export const timestamp = z.number().describe('Milliseconds since 1970');

export const errorBody = z
  .object({
    code: z.enum(Object.keys(errorStatus) as ErrorCode[]),
    userMessage: z.string(),
    params: z.record(z.string(), z.unknown()).optional(),
  })
  .meta({ id: 'Error' });
export type ErrorBody = z.infer<typeof errorBody>;
