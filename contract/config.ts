import { z } from 'zod';

export const signOnOffer = z.object({
  /** The platform's page, to which the app adds its `passport` and `urlscheme`. */
  launchUrl: z.string(),
  /** The site asks for this way in, so no password form is offered. */
  isOnlyWay: z.boolean(),
  /** The platform keeps the app's `urlscheme`, so a protocol handler can bring the student back. */
  canReturn: z.boolean(),
});
export type SignOnOffer = z.infer<typeof signOnOffer>;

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
  /** Absent where the platform has no browser sign-on. */
  signOn: signOnOffer.optional(),
});
export type Config = z.infer<typeof config>;
