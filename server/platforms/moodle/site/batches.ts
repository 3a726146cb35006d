import { z } from 'zod';
import { fromJson } from '#contract/common';
import { AppError } from '../../../errors';
import type { Account } from '../../platform';
import { currentPriority } from '../../priority';
import { BATCH, notOffered, type MoodleClient, type Params } from './client';
import { isRefusal, MoodleRefusal } from './refusals';

/** Moodle runs them one after another, and they share one call's time. */
const MAX_BATCH = 50;

const json = z.string().transform(fromJson);
const batchReply = z.object({
  responses: z.array(z.object({ data: json.optional(), exception: json.optional() })).min(1),
});

interface Waiting {
  name: string;
  params: Params;
  resolve: (reply: unknown) => void;
  reject: (error: unknown) => void;
}

export type Read = <Shape>(
  account: Account,
  name: string,
  params: Params,
  shape: z.ZodType<Shape>,
) => Promise<Shape>;

/** Reads that one student begins in the same turn of the event loop go to Moodle in one request. */
export function createBatchedRead(client: MoodleClient): Read {
  const gathering = new Map<string, Waiting[]>();

  async function send(account: Account, calls: Waiting[]): Promise<void> {
    const requests = calls.map(({ name, params }) => ({
      function: name,
      arguments: JSON.stringify(params),
      settingfilter: 1,
      settinglang: 'en',
    }));
    const { responses } = await client.call(account, BATCH, { requests }, batchReply);
    for (const [index, { data, exception }] of responses.entries()) {
      calls[index]?.resolve(exception ?? data);
    }
    // Moodle stops at the first call that fails.
    if (responses.length < calls.length) await send(account, calls.slice(responses.length));
  }

  function gather(account: Account, call: Waiting): void {
    const key = `${currentPriority()} ${account.credential}`;
    const begun = gathering.get(key);
    if (begun && begun.length < MAX_BATCH) return void begun.push(call);
    const calls = [call];
    gathering.set(key, calls);
    setImmediate(() => {
      gathering.delete(key);
      send(account, calls).catch((error: unknown) => {
        // Left as it is, a refusal of the whole would pass for each call's own.
        const failure =
          error instanceof MoodleRefusal ? new AppError(error.code, { cause: error.cause }) : error;
        for (const { reject } of calls) reject(failure);
      });
    });
  }

  return async (account, name, params, shape) => {
    const reply = await new Promise((resolve, reject) => {
      gather(account, { name, params, resolve, reject });
    });
    try {
      return client.check(name, reply, shape);
    } catch (error) {
      throw isRefusal(error, 'accessexception') ? notOffered(name) : error;
    }
  };
}
