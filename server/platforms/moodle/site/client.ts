import { z } from 'zod';
import { AppError, hasCode } from '../../../errors';
import type { Account } from '../../platform';
import { DEFAULT_MAX_CALLS } from './call-queue';
import { createClock } from './clock';
import { createDispatcher, type Call } from './dispatcher';
import { createObjectStorage } from './object-storage';
import { isRefusal, refusalIn } from './refusals';
import { CALL_TIMEOUT_MS, oddReply, type Reply } from './transport';

type Value = string | number | undefined | Value[] | { [name: string]: Value };
export type Params = Record<string, Value>;
type Conditions = Pick<Call, 'isRead' | 'unless'>;
type TokenHolder = Pick<Account, 'credential'>;

export const SITE_INFO = 'core_webservice_get_site_info';
/** Rounds sends only reads through it. */
export const BATCH = 'tool_mobile_call_external_functions';

/** Keys and marks are read from Moodle's sentences, so they are asked for in one language. */
const SETTINGS = {
  moodlewsrestformat: 'json',
  moodlewssettinglang: 'en',
  moodlewssettingfilter: 1,
};

const publicConfig = z.object({
  wwwroot: z.string(),
  sitename: z.string(),
  enablewebservices: z.coerce.number(),
  enablemobilewebservice: z.coerce.number(),
  maintenanceenabled: z.coerce.number(),
  typeoflogin: z.coerce.number().optional(),
  identityproviders: z.array(z.object({ url: z.string() })).optional(),
});
export type PublicConfig = z.infer<typeof publicConfig>;
const ajaxReply = z.tuple([
  z.object({ data: z.unknown().optional(), exception: z.unknown().optional() }),
]);

export interface SiteOptions {
  url: string;
  /** For each call to Moodle, once it has its turn. */
  timeoutMs?: number;
  /** How many calls may be in flight at once. */
  maxCalls?: number;
  /** The origins to which a download may be redirected. */
  fileHosts?: string[];
}

interface ClientOptions extends SiteOptions {
  onMaintenance?: () => void;
}

export type MoodleClient = ReturnType<typeof createClient>;

/** Moodle's mobile web service. Every reply is checked, and every failure is an `AppError`. */
export function createClient(options: ClientOptions) {
  const { url, timeoutMs = CALL_TIMEOUT_MS, maxCalls = DEFAULT_MAX_CALLS } = options;
  const { fileHosts = [], onMaintenance } = options;
  const clock = createClock();
  const send = createDispatcher({ url, clock, timeoutMs, maxCalls });
  const followToStorage = createObjectStorage({ url, fileHosts, timeoutMs });
  const asJson = (reply: Reply) => reply.json();

  function check<Shape>(name: string, reply: unknown, shape: z.ZodType<Shape>): Shape {
    const refusal = refusalIn(reply, name, url);
    if (refusal) throw refusal;
    const { success, data, error } = shape.safeParse(reply);
    if (success) return data;
    throw oddReply(`an unexpected reply to ${name}, at "${error.issues[0]?.path.join('.') ?? ''}"`);
  }

  async function post<Shape>(
    path: string,
    name: string,
    form: Params,
    shape: z.ZodType<Shape>,
    conditions: Conditions = {},
  ) {
    try {
      const body = new URLSearchParams(flatten(form));
      return check(name, await send(path, { method: 'POST', body, ...conditions }, asJson), shape);
    } catch (error) {
      if (hasCode(error, 'maintenance')) onMaintenance?.();
      throw error;
    }
  }

  function rest<Shape>(
    who: TokenHolder,
    name: string,
    params: Params,
    shape: z.ZodType<Shape>,
    unless?: Call['unless'],
  ) {
    const form = { wstoken: who.credential, wsfunction: name, ...SETTINGS, ...params };
    const isRead = name.includes('_get_') || name === BATCH;
    return post('/webservice/rest/server.php', name, form, shape, { isRead, unless });
  }

  /** An expired token is denied like a service that is off, but only once: then it is unknown. */
  async function explainDenial(who: TokenHolder, name: string): Promise<never> {
    try {
      await rest(who, SITE_INFO, {}, z.unknown());
    } catch (error) {
      throw isRefusal(error, 'accessexception') ? new AppError('platform_service_off') : error;
    }
    throw notOffered(name);
  }

  const call: typeof rest = (who, name, ...request) =>
    rest(who, name, ...request).catch((error: unknown) => {
      if (isRefusal(error, 'accessexception')) return explainDenial(who, name);
      throw error;
    });

  return {
    url,
    clock,
    send,
    followToStorage,
    explainDenial,
    check,

    call,

    async requestToken(username: string, password: string): Promise<string> {
      const form = { username, password, service: 'moodle_mobile_app' };
      const shape = z.object({ token: z.string() });
      return (await post('/login/token.php', 'sign-in', form, shape)).token;
    },

    /** What the site tells anyone, without an account. */
    async readPublicConfig(): Promise<PublicConfig> {
      const name = 'tool_mobile_get_public_config';
      const request: Call = {
        method: 'POST',
        isRead: true,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify([{ index: 0, methodname: name, args: {} }]),
      };
      const reply = await send('/lib/ajax/service-nologin.php', request, asJson);
      const [{ data, exception }] = check(name, reply, ajaxReply);
      return check(name, exception ?? data, publicConfig);
    },
  };
}

export function notOffered(name: string): AppError {
  return new AppError('platform_service_off', {
    userMessage: `Moodle's mobile service does not allow ${name}. Tell its administrator.`,
  });
}

/** PHP's spelling of nested values: `data[0][name]`. */
function flatten(value: Value, name = ''): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object') return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, item]) =>
    flatten(item, name ? `${name}[${key}]` : key),
  );
}

/** An id from the browser as Moodle takes it. Any other spelling names nothing there. */
export function moodleId(id: string, otherwise: 'not_found' | 'attempt_refused' = 'not_found') {
  if (!/^[1-9]\d{0,14}$/.test(id)) throw new AppError(otherwise);
  return Number(id);
}

/** A site's address as Moodle itself writes it, which is how its files are recognised. */
export function normalAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, '');
}
