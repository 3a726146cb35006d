import { z } from 'zod';
import { id } from './common';
import { MAX_NAME_PART_LENGTH, MAX_STUDENT_NUMBER, NAME_PARTS } from './constants';

export const credentials = z.object({
  username: z.string().trim().min(1).max(200),
  password: z.string().min(1).max(1000),
});
export type Credentials = z.infer<typeof credentials>;

/** What the platform's page gave, and the passport that the app had sent it. */
export const signOnProof = z.object({
  passport: z.string().min(16).max(100),
  checksum: z.string().max(100),
  token: z.string().min(1).max(200),
});
export type SignOnProof = z.infer<typeof signOnProof>;

export const tokenReply = z.object({ token: z.string() });
export type TokenReply = z.infer<typeof tokenReply>;

const nameParts = z.array(z.string().trim().max(MAX_NAME_PART_LENGTH)).length(NAME_PARTS);
const studentNumber = z.number().int().min(0).max(MAX_STUDENT_NUMBER).optional();

/** What a student may say about themselves. Unknown fields, such as `role`, are dropped. */
export const profile = z.object({
  name: z.object({
    en: nameParts.refine((parts) => parts.every(Boolean), 'all four parts are required'),
    ar: nameParts
      .refine((parts) => parts.every(Boolean) || !parts.some(Boolean), 'give four parts or none')
      .optional(),
  }),
  gender: z.enum(['m', 'f']).optional(),
  religion: z.enum(['mu', 'ch', 'other']).optional(),
  country: z
    .string()
    .regex(/^[a-z]{2}$/, 'use a lowercase two-letter code')
    .optional(),
  telegram: id.optional(),
  image: id.optional(),
  student: z
    .object({
      batch: studentNumber,
      grade: studentNumber,
      section: studentNumber,
      year: studentNumber,
    })
    .optional(),
});
export type Profile = z.infer<typeof profile>;

export const newcomer = z.object({
  _id: id,
  name: z.string().nullable().describe('The full name that the platform knows'),
});
export type Newcomer = z.infer<typeof newcomer>;

/** A session token's claims, with the token beside them. */
export const user = profile
  .extend({
    _id: id,
    token: z.string(),
    username: z.string(),
    role: z.object({ privilege: z.number() }),
  })
  .meta({ id: 'User' });
export type User = z.infer<typeof user>;

export const image = z.object({ dataUri: z.string() });
export type Image = z.infer<typeof image>;
