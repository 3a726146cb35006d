import { isSameAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import type { Store } from '../../../store/store';
import type { CampusTables } from '../../../store/tables/campus';
import type { Account, SlotAnswer } from '../../platform';

export type AttemptRow = CampusTables['campus_attempts'];

const ownAttempts = (store: Store, account: Account) =>
  store.selectFrom('campus_attempts').selectAll().where('account_id', '=', account.id);

export function findAttempt(store: Store, account: Account, id: string) {
  return ownAttempts(store, account).where('id', '=', id).executeTakeFirst();
}

export function findAttempts(store: Store, account: Account, quizId: string) {
  return ownAttempts(store, account).where('quiz_id', '=', quizId).orderBy('number').execute();
}

export async function insertAttempt(store: Store, row: AttemptRow): Promise<void> {
  await store.insertInto('campus_attempts').values(row).execute();
}

/** By slot. */
export async function readAnswers(
  store: Store,
  attemptId: string,
  onlySlot?: number,
): Promise<Map<number, Answer>> {
  const rows = await store
    .selectFrom('campus_answers')
    .select(['slot', 'answer'])
    .where('attempt_id', '=', attemptId)
    .$if(onlySlot !== undefined, (query) => query.where('slot', '=', onlySlot ?? 0))
    .execute();
  return new Map(rows.map(({ slot, answer }) => [slot, JSON.parse(answer) as Answer]));
}

/** False, with nothing stored, if the attempt has finished. */
export function storeAnswers(store: Store, id: string, answers: SlotAnswer[]): Promise<boolean> {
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
  const { numUpdatedRows } = await transaction
    .updateTable('campus_attempts')
    .set({ saved_at: Date.now() })
    .where('id', '=', id)
    .where('finished_at', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  if (answers.length === 0) return true;
  await refuseUnseen(transaction, id, answers);

  // PostgreSQL refuses a statement that names one row twice.
  const latest = new Map(answers.map(({ slot, answer }) => [slot, JSON.stringify(answer)]));
  await transaction
    .insertInto('campus_answers')
    .values([...latest].map(([slot, answer]) => ({ attempt_id: id, slot, answer })))
    .onConflict((row) =>
      row
        .columns(['attempt_id', 'slot'])
        .doUpdateSet((update) => ({ answer: update.ref('excluded.answer') })),
    )
    .execute();
  return true;
}

/** A server that stalled until its lock ran out must not undo what another has saved since. */
async function refuseUnseen(transaction: Store, id: string, answers: SlotAnswer[]): Promise<void> {
  for (const { slot, answer, replaces } of answers) {
    if (replaces === undefined) continue;
    const held = (await readAnswers(transaction, id, slot)).get(slot) ?? null;
    if (!isSameAnswer(held, replaces) && !isSameAnswer(held, answer))
      throw new AppError('stale_answer');
  }
}
