import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { OperatorError } from '../errors';
import { isDatabaseUrl } from './database-url';

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
const rootAddress = webAddress.transform((address) => address.replace(/\/+$/, ''));
const wholeNumber = (max: number, min = 0) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const HOST_ALONE = /^https?:\/\/[^/\\?#@*]+\/?$/i;
/** Hosts with commas or spaces between them, as origins. One without a scheme is https. */
const hostList = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .transform((hosts) => hosts.map((host) => (host.includes('://') ? host : `https://${host}`)))
  .refine(
    (hosts) => hosts.every((host) => HOST_ALONE.test(host) && URL.canParse(host)),
    'must be host names with commas between them, each without a path or a wildcard',
  )
  .transform((hosts) => hosts.map((host) => new URL(host).origin));

const schema = z
  .object({
    PORT: wholeNumber(65_535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    TRUST_PROXY: z.string().optional(),
    DATA_DIR: z.string().default('./data'),
    DATABASE_URL: z
      .string()
      .refine(
        isDatabaseUrl,
        'must look like postgres://user:password@host/database, with any / ? # or @ in the ' +
          'password written as %2F %3F %23 or %40',
      )
      .optional(),
    SECRET: z.string().min(32, 'must be at least 32 characters long').optional(),
    MOODLE_URL: rootAddress.optional(),
    MOODLE_MAX_CALLS: wholeNumber(1000, 1).optional(),
    MOODLE_FILE_HOSTS: hostList.optional(),
    MOODLE_SIGN_ON_RETURNS: z.stringbool({ error: 'must be true or false' }).optional(),
    CONTENT_DIR: z.string().optional(),
    TELEGRAM_BOT_TOKEN: z
      .string()
      .regex(
        /^\d+:[\w-]+$/,
        'must be the whole token from BotFather: digits, a colon, then letters',
      )
      .optional(),
    TELEGRAM_API_ROOT: rootAddress.optional(),
    AI_API_KEY: z
      .string()
      .regex(/^[ -~]+$/, 'holds a character that no key has; copy it again')
      .optional(),
    AI_BASE_URL: rootAddress.optional(),
    AI_MODEL: z.string().optional(),
    AI_MAX_TOKENS: wholeNumber(1_000_000, 1).optional(),
    AI_MAX_TOKENS_FIELD: z
      .enum(['max_tokens', 'max_completion_tokens'], {
        error: 'must be max_tokens or max_completion_tokens',
      })
      .optional(),
    AI_DAILY_LIMIT: wholeNumber(1_000_000).optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent'))
      .default('warn'),
    MAINTENANCE: z.stringbool({ error: 'must be true or false' }).default(false),
    ADMIN_CONTACT: z.string().max(200, 'must be at most 200 characters').optional(),
    FORGOT_PASSWORD_URL: webAddress.optional(),
  })
  .refine((settings) => settings.SECRET ?? !settings.DATABASE_URL, {
    path: ['SECRET'],
    error: 'must be set with DATABASE_URL, and be the same on every server',
  })
  .refine((settings) => !(settings.MOODLE_URL && settings.CONTENT_DIR), {
    path: ['MOODLE_URL'],
    error: 'cannot be set together with CONTENT_DIR; choose one',
  })
  .refine((settings) => settings.AI_MODEL ?? !(settings.AI_API_KEY ?? settings.AI_BASE_URL), {
    path: ['AI_MODEL'],
    error: 'must name a model when AI_API_KEY or AI_BASE_URL is set',
  })
  .refine((settings) => settings.AI_API_KEY ?? settings.AI_BASE_URL ?? !settings.AI_MODEL, {
    path: ['AI_MODEL'],
    error: 'needs AI_API_KEY for OpenAI, or AI_BASE_URL for another service',
  });

export type Settings = z.infer<typeof schema>;
type Environment = Record<string, string | undefined>;

/** A setting that is blank counts as not set. Errors never repeat a value, which may be secret. */
export function parseSettings(environment: Environment): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim()] as const);
  const result = schema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
  throw new OperatorError(faults.join('\n'));
}

/** The environment's settings, over those of a `.env` file in the working folder. */
export function loadSettings(): Settings {
  const bytes = existsSync('.env') ? readFileSync('.env') : Buffer.of();
  // Windows tools save it with a byte-order mark, and PowerShell as UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  return parseSettings({ ...parseEnv(text), ...process.env });
}
