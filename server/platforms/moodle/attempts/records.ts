import type { Vault } from '../../../security/vault';
import type { Store } from '../../../store/store';
import type { MoodleTables } from '../../../store/tables/moodle';
import type { Account } from '../../platform';
import type { Slot } from '../questions/read-question';

/** Raise this when `Slot` changes beyond what `toSlot` fills in. Rows of another format are read afresh from Moodle. */
const SLOT_FORMAT = 1;
/** An attempt may end without the portal ever hearing of it. Its password must still go. */
const KEEP_UNUSED_MS = 7 * 24 * 60 * 60_000;

/** One student's attempt. */
export interface AttemptRef {
  account: Account;
  attemptId: string;
  quizId: string;
}

/** What a save must know of an attempt's rules, as they were when it was last read. */
export interface OpenRules {
  deadline: number | null;
  /** The lowest that a client needs to sit it. */
  apiLevel: number;
  isSequential: boolean;
}

export interface OpenRecord extends OpenRules {
  password: string | null;
}

type OpenRow = MoodleTables['moodle_open_attempts'];

export type AttemptRecords = ReturnType<typeof createRecords>;

/** What every server process must know about Moodle's attempts. */
export function createRecords(store: Store, vault: Vault) {
  const keyOf = ({ account, attemptId }: Omit<AttemptRef, 'quizId'>) => ({
    account_id: account.id,
    attempt_id: attemptId,
  });
  const slotRow = (ref: AttemptRef, slot: Slot) => ({
    ...keyOf(ref),
    slot: slot.question.slot,
    format: SLOT_FORMAT,
    content: JSON.stringify(slot),
  });

  function keepOpen(
    db: Store,
    ref: AttemptRef,
    change:
      Pick<OpenRow, 'sealed_password'> | Pick<OpenRow, 'deadline' | 'api_level' | 'is_sequential'>,
  ) {
    const current = { ...change, used_at: Date.now() };
    return db
      .insertInto('moodle_open_attempts')
      .values({ ...keyOf(ref), sealed_password: null, deadline: null, ...current })
      .onConflict((row) => row.columns(['account_id', 'attempt_id']).doUpdateSet(current))
      .execute();
  }

  return {
    async findQuiz(account: Account, attemptId: string): Promise<string | undefined> {
      const row = await store
        .selectFrom('moodle_attempts')
        .select('quiz_id')
        .where((is) => is.and(keyOf({ account, attemptId })))
        .executeTakeFirst();
      return row?.quiz_id;
    },

    async noteAttempts(account: Account, quizId: string, attemptIds: string[]): Promise<void> {
      if (attemptIds.length === 0) return;
      await store
        .insertInto('moodle_attempts')
        .values(
          attemptIds.map((attemptId) => ({ ...keyOf({ account, attemptId }), quiz_id: quizId })),
        )
        .onConflict((row) => row.doNothing())
        .execute();
    },

    async forgetEnded(account: Account, attemptIds: string[]): Promise<void> {
      if (attemptIds.length === 0) return;
      await store
        .deleteFrom('moodle_open_attempts')
        .where('account_id', '=', account.id)
        .where('attempt_id', 'in', attemptIds)
        .execute();
    },

    readAll: async (account: Account) => ({
      moodle_attempts: await store
        .selectFrom('moodle_attempts')
        .select(['attempt_id', 'quiz_id'])
        .where('account_id', '=', account.id)
        .execute(),
    }),

    async forgetAll(account: Account): Promise<void> {
      for (const table of ['moodle_open_attempts', 'moodle_attempts'] as const) {
        await store.deleteFrom(table).where('account_id', '=', account.id).execute();
      }
    },

    async forgetUnused(): Promise<void> {
      const longAgo = Date.now() - KEEP_UNUSED_MS;
      await store.deleteFrom('moodle_open_attempts').where('used_at', '<', longAgo).execute();
    },

    async hasOpen(ref: AttemptRef): Promise<boolean> {
      const row = await store
        .selectFrom('moodle_open_attempts')
        .select('attempt_id')
        .where((is) => is.and(keyOf(ref)))
        .executeTakeFirst();
      return row !== undefined;
    },

    async readOpen(ref: AttemptRef): Promise<OpenRecord> {
      const row = await store
        .selectFrom('moodle_open_attempts')
        .select(['sealed_password', 'deadline', 'api_level', 'is_sequential'])
        .where((is) => is.and(keyOf(ref)))
        .executeTakeFirst();
      const password = row?.sealed_password ? vault.open(row.sealed_password) : null;
      return {
        password,
        deadline: row?.deadline ?? null,
        apiLevel: row?.api_level ?? 0,
        isSequential: Boolean(row?.is_sequential),
      };
    },

    async keepPassword(ref: AttemptRef, password: string | null): Promise<void> {
      await keepOpen(store, ref, { sealed_password: password && vault.seal(password) });
    },

    async readSlots(ref: AttemptRef, only?: number[]): Promise<Slot[]> {
      let query = store
        .selectFrom('moodle_slots')
        .select('content')
        .where((is) => is.and({ ...keyOf(ref), format: SLOT_FORMAT }))
        .orderBy('slot');
      if (only?.length) query = query.where('slot', 'in', only);
      return (await query.execute()).map(({ content }) => toSlot(content));
    },

    async replaceSlots(ref: AttemptRef, slots: Slot[], rules: OpenRules): Promise<void> {
      const { deadline, apiLevel, isSequential } = rules;
      await store.transaction().execute(async (db) => {
        await keepOpen(db, ref, { deadline, api_level: apiLevel, is_sequential: +isSequential });
        await db
          .deleteFrom('moodle_slots')
          .where((is) => is.and(keyOf(ref)))
          .execute();
        if (slots.length === 0) return;
        const rows = slots.map((slot) => slotRow(ref, slot));
        await db.insertInto('moodle_slots').values(rows).execute();
      });
    },

    async updateSlots(ref: AttemptRef, slots: Slot[]): Promise<void> {
      await store.transaction().execute(async (db) => {
        for (const { content, ...key } of slots.map((slot) => slotRow(ref, slot))) {
          await db
            .updateTable('moodle_slots')
            .set({ content })
            .where((is) => is.and(key))
            .execute();
        }
      });
    },
  };
}

/** A row may have been stored without a state. */
function toSlot(content: string): Slot {
  const slot = JSON.parse(content) as Slot;
  const { state = 'answerable' } = slot.question as Partial<Slot['question']>;
  return { ...slot, question: { ...slot.question, state } };
}
