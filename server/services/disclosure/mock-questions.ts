import { AppError } from '../../errors';
import type { Store } from '../../store/store';
import { visibleAnswers } from '../../store/study/disclosed';
import { readContents } from '../../store/study/questions';
import type { Content } from '../../store/study/reviewed-question';
import type { Caller } from '../sessions';
import type { Disclosure } from './disclosure';

const WITH_KEY = { isPractisable: true };

export interface Disclosed extends Content {
  quiz: string;
}

type Rows = Awaited<ReturnType<typeof readContents>>;

function byId(rows: Rows): Map<string, Disclosed> {
  return new Map(
    rows.map(({ question_id, quiz_id, content }) => [question_id, { ...content, quiz: quiz_id }]),
  );
}

export type MockDisclosure = ReturnType<typeof createMockDisclosure>;

/** A mock keeps only its questions' ids, so each reading of it comes through here. */
export function createMockDisclosure(store: Store, disclosure: Disclosure) {
  const confirmed = async (caller: Caller, ids: string[]) =>
    byId(await disclosure.readStored(caller, ids, WITH_KEY));

  const asLastHeard = async ({ userId }: Caller, ids: string[]) =>
    byId(await readContents(store, userId, WITH_KEY, ids));

  /** Null if the platform cannot be asked. */
  const toMark = (caller: Caller, ids: string[]) =>
    confirmed(caller, ids).catch((error: unknown) => {
      if (error instanceof AppError && error.code.startsWith('platform_')) return null;
      throw error;
    });

  return {
    confirmed,
    asLastHeard,
    toMark,

    /** Asking uses no key, so a running mock goes by the last check while the platform is down. */
    toAsk: async (caller: Caller, ids: string[]) =>
      (await toMark(caller, ids)) ?? asLastHeard(caller, ids),

    /** Whether a device may keep all of these questions. */
    async areLasting({ userId }: Caller, ids: string[]): Promise<boolean> {
      if (ids.length === 0) return true;
      const lasting = await visibleAnswers(store, userId, { isLasting: true })
        .select('answer.question_id')
        .where('answer.question_id', 'in', ids)
        .execute();
      return lasting.length === ids.length;
    },
  };
}
