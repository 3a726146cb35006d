import { sql } from 'kysely';
import { isSameAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import { isSqlite } from '../../../store/dialect';
import { precompiled } from '../../../store/precompiled';
import type { Store } from '../../../store/store';
import type { CampusTables } from '../../../store/tables/campus';
import type { Account, SlotAnswer } from '../../platform';

export type AttemptRow = CampusTables['campus_attempts'];

const ownAttempts = (store: Store, accountId: string) =>
  store.selectFrom('campus_attempts').selectAll().where('account_id', '=', accountId);

const answersOf = (store: Store, attemptId: string) =>
  store.selectFrom('campus_answers').select(['slot', 'answer']).where('attempt_id', '=', attemptId);

const selectAttempt = precompiled((store, { accountId, id }: { accountId: string; id: string }) =>
  ownAttempts(store, accountId).where('id', '=', id),
);

const touchIfOpen = precompiled((store, { id, now }: { id: string; now: number }) =>
  store
    .updateTable('campus_attempts')
    .set({ saved_at: now })
    .where('id', '=', id)
    .where('finished_at', 'is', null),
);

const selectAnswer = precompiled((store, { id, slot }: { id: string; slot: number }) =>
  answersOf(store, id).where('slot', '=', slot),
);

const upsertAnswer = precompiled((store, values: CampusTables['campus_answers']) =>
  store
    .insertInto('campus_answers')
    .values(values)
    .onConflict((row) =>
      row.columns(['attempt_id', 'slot']).doUpdateSet({ answer: values.answer }),
    ),
);

/** One statement for the usual save. It writes only over `replaces`, and in an open attempt. */
const replaceIfOpen = precompiled(
  (store, values: { id: string; slot: number; answer: string; replaces: string }) =>
    store
      .insertInto('campus_answers')
      .columns(['attempt_id', 'slot', 'answer'])
      .expression(
        store
          .selectFrom('campus_attempts')
          .select(['id', sql.val(values.slot).as('slot'), sql.val(values.answer).as('answer')])
          .where('id', '=', values.id)
          .where('finished_at', 'is', null)
          .$if(!isSqlite(store), (attempt) => attempt.forShare()),
      )
      .onConflict((row) =>
        row
          .columns(['attempt_id', 'slot'])
          .doUpdateSet({ answer: values.answer })
          .where('campus_answers.answer', '=', values.replaces),
      ),
);

export async function findAttempt(store: Store, account: Account, id: string) {
  return (await selectAttempt(store, { accountId: account.id, id })).rows[0];
}

export function findAttempts(store: Store, account: Account, quizId: string) {
  return ownAttempts(store, account.id).where('quiz_id', '=', quizId).orderBy('number').execute();
}

export async function insertAttempt(store: Store, row: AttemptRow): Promise<void> {
  await store.insertInto('campus_attempts').values(row).execute();
}

/** By slot. */
export async function readAnswers(store: Store, attemptId: string): Promise<Map<number, Answer>> {
  const rows = await answersOf(store, attemptId).execute();
  return new Map(rows.map(({ slot, answer }) => [slot, JSON.parse(answer) as Answer]));
}

/** False, with nothing stored, if the attempt has finished. */
export async function storeAnswers(store: Store, id: string, answers: SlotAnswer[]) {
  const [only, ...others] = answers;
  if (only && others.length === 0) {
    const [answer, replaces] = [JSON.stringify(only.answer), JSON.stringify(only.replaces ?? null)];
    const result = await replaceIfOpen(store, { id, slot: only.slot, answer, replaces });
    if (result.numAffectedRows) return true;
  }
  return store.transaction().execute((transaction) => writeIfOpen(transaction, id, answers));
}

interface Ending {
  at: number;
  answers: SlotAnswer[];
  score: (answers: Map<number, Answer>) => number | null;
}

/** Stores the last answers and the score together. A finished attempt stays as it is. */
export function storeEnding(store: Store, id: string, ending: Ending) {
  return store.transaction().execute(async (transaction) => {
    const wasOpen = await writeIfOpen(transaction, id, ending.answers);
    if (wasOpen) {
      await transaction
        .updateTable('campus_attempts')
        .set({ finished_at: ending.at, score: ending.score(await readAnswers(transaction, id)) })
        .where('id', '=', id)
        .execute();
    }
    const attempt = transaction.selectFrom('campus_attempts').selectAll().where('id', '=', id);
    return { row: await attempt.executeTakeFirstOrThrow(), wasOpen };
  });
}

/** Touching the attempt first locks it, so no answer can land between grading and finishing. */
async function writeIfOpen(transaction: Store, id: string, answers: SlotAnswer[]) {
  const { numAffectedRows } = await touchIfOpen(transaction, { id, now: Date.now() });
  if (!numAffectedRows) return false;
  await refuseUnseen(transaction, id, answers);
  for (const { slot, answer } of answers) {
    await upsertAnswer(transaction, { attempt_id: id, slot, answer: JSON.stringify(answer) });
  }
  return true;
}

/** A server that stalled until its lock ran out must not undo what another has saved since. */
async function refuseUnseen(transaction: Store, id: string, answers: SlotAnswer[]): Promise<void> {
  for (const { slot, answer, replaces } of answers) {
    if (replaces === undefined) continue;
    const [row] = (await selectAnswer(transaction, { id, slot })).rows;
    const held = row ? (JSON.parse(row.answer) as Answer) : null;
    if (!isSameAnswer(held, replaces) && !isSameAnswer(held, answer))
      throw new AppError('stale_answer');
  }
}
