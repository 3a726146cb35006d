import { z } from 'zod';

export const config = z.object({
  platform: z.enum(['campus', 'moodle']),
  /** Each has its name as password. Empty outside sample mode. */
  sampleAccounts: z.array(z.string()),
  messenger: z
    .object({
      kind: z.enum(['telegram', 'inbox']),
      /** Where the student gets a link code. Null until the bot has said its name. */
      link: z.string().nullable(),
    })
    .nullable(),
  maintenance: z.boolean(),
  /** Null where Rounds' own page serves. */
  forgotPasswordUrl: z.string().nullable(),
  /** Whom to ask for help with an account, in the operator's words. */
  adminContact: z.string().optional(),
});
export type Config = z.infer<typeof config>;
