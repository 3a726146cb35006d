import { sql } from 'kysely';
import { isSameAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import { isSqlite } from '../../../store/dialect';
import type { Store } from '../../../store/store';
import type { CampusTables } from '../../../store/tables/campus';
import type { Account, SlotAnswer } from '../../platform';

export type AttemptRow = CampusTables['campus_attempts'];

const ownAttempts = (store: Store, accountId: string) =>
  store.selectFrom('campus_attempts').selectAll().where('account_id', '=', accountId);

const answersOf = (store: Store, attemptId: string) =>
  store.selectFrom('campus_answers').select(['slot', 'answer']).where('attempt_id', '=', attemptId);

export function findAttempt(store: Store, account: Account, id: string) {
  return ownAttempts(store, account.id).where('id', '=', id).executeTakeFirst();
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
  if (only && others.length === 0 && (await replaceIfOpen(store, id, only))) return true;
  return store.transaction().execute((transaction) => writeIfOpen(transaction, id, answers));
}

/** One statement for the usual save. It writes only over `replaces`, and in an open attempt. */
async function replaceIfOpen(store: Store, id: string, given: SlotAnswer): Promise<boolean> {
  const { numAffectedRows } = await sql`
    insert into campus_answers (attempt_id, slot, answer)
    select id, ${given.slot}, ${JSON.stringify(given.answer)} from campus_attempts
    where id = ${id} and finished_at is null ${sql.raw(isSqlite(store) ? '' : 'for share')}
    on conflict (attempt_id, slot) do update set answer = excluded.answer
    where campus_answers.answer = ${JSON.stringify(given.replaces ?? null)}`.execute(store);
  return Boolean(numAffectedRows);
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
  const { numUpdatedRows } = await transaction
    .updateTable('campus_attempts')
    .set({ saved_at: Date.now() })
    .where('id', '=', id)
    .where('finished_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) return false;
  await refuseUnseen(transaction, id, answers);
  for (const { slot, answer } of answers) {
    const json = JSON.stringify(answer);
    await transaction
      .insertInto('campus_answers')
      .values({ attempt_id: id, slot, answer: json })
      .onConflict((row) => row.columns(['attempt_id', 'slot']).doUpdateSet({ answer: json }))
      .execute();
  }
  return true;
}

/** A server that stalled until its lock ran out must not undo what another has saved since. */
async function refuseUnseen(transaction: Store, id: string, answers: SlotAnswer[]): Promise<void> {
  for (const { slot, answer, replaces } of answers) {
    if (replaces === undefined) continue;
    const row = await answersOf(transaction, id).where('slot', '=', slot).executeTakeFirst();
    const stored = row ? (JSON.parse(row.answer) as Answer) : null;
    if (!isSameAnswer(stored, replaces) && !isSameAnswer(stored, answer))
      throw new AppError('stale_answer');
  }
}
