import { sql } from 'kysely';
import { isSameAnswer } from '#contract/answers';
import type { Answer } from '#contract/questions';
import { AppError } from '../../../errors';
import { isSqlite } from '../../../store/dialect';
import { pack, unpack } from '../../../store/packed';
import type { Store } from '../../../store/store';
import type { CampusTables } from '../../../store/tables/campus';
import { slotClosed } from '../../check-answer';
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

async function readAnswers(store: Store, attemptId: string): Promise<Map<number, Answer>> {
  const rows = await answersOf(store, attemptId).execute();
  if (rows.length > 0)
    return new Map(rows.map(({ slot, answer }) => [slot, JSON.parse(answer) as Answer]));
  // Read second, so that they are found though it finishes between the two reads.
  const attempt = store.selectFrom('campus_attempts').select('answers').where('id', '=', attemptId);
  const packed = (await attempt.executeTakeFirst())?.answers;
  return packed ? unpackAnswers(packed) : new Map();
}

const unpackAnswers = (packed: string) => new Map(unpack(packed) as [number, Answer][]);

/** By slot. A finished attempt's row has them with it. */
export async function answersIn(store: Store, row: Pick<AttemptRow, 'id' | 'answers'>) {
  return row.answers === null ? readAnswers(store, row.id) : unpackAnswers(row.answers);
}

/** The marks of an attempt's essays, by slot. */
export async function readMarks(store: Store, row: AttemptRow) {
  if (row.regraded_at === null) return undefined;
  const marks = store.selectFrom('campus_marks').selectAll().where('attempt_id', '=', row.id);
  return new Map((await marks.execute()).map((mark) => [mark.slot, mark]));
}

/** The slots that have been checked. */
export async function readChecks(store: Store, row: AttemptRow): Promise<Set<number>> {
  if (!row.offers_checks) return new Set();
  const checks = store.selectFrom('campus_checks').select('slot').where('attempt_id', '=', row.id);
  return new Set((await checks.execute()).map(({ slot }) => slot));
}

/** False, with nothing stored, if the attempt has finished. */
export async function storeAnswers(store: Store, row: AttemptRow, answers: SlotAnswer[]) {
  const [only, ...others] = answers;
  const isPlain = !row.offers_checks && row.page === null && others.length === 0;
  if (only && isPlain && (await replaceIfOpen(store, row.id, only))) return true;
  return store.transaction().execute((transaction) => writeIfOpen(transaction, row, answers));
}

/** Locks a slot with this answer in it. False, with nothing stored, if the attempt has finished. */
export function storeCheck(store: Store, row: AttemptRow, slot: number, answer: Answer) {
  return store.transaction().execute(async (transaction) => {
    if (!(await writeIfOpen(transaction, row, [{ slot, answer, replaces: answer }]))) return false;
    await transaction.insertInto('campus_checks').values({ attempt_id: row.id, slot }).execute();
    return true;
  });
}

export async function storeTurn(store: Store, id: string, from: number): Promise<void> {
  await store
    .updateTable('campus_attempts')
    .set({ page: from + 1 })
    .where((is) => is.and({ id, page: from }))
    .where('finished_at', 'is', null)
    .execute();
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
export function storeEnding(store: Store, row: AttemptRow, ending: Ending) {
  const { id } = row;
  return store.transaction().execute(async (transaction) => {
    const wasOpen = await writeIfOpen(transaction, row, ending.answers);
    if (wasOpen) {
      const answers = await readAnswers(transaction, id);
      await transaction.deleteFrom('campus_answers').where('attempt_id', '=', id).execute();
      await transaction
        .updateTable('campus_attempts')
        .set({ finished_at: ending.at, score: ending.score(answers), answers: pack([...answers]) })
        // The version that it was scored by, should a regrade have moved it meanwhile.
        .set({ version_id: row.version_id, layout: row.layout })
        .where('id', '=', id)
        .execute();
    }
    const attempt = transaction.selectFrom('campus_attempts').selectAll().where('id', '=', id);
    return { row: await attempt.executeTakeFirstOrThrow(), wasOpen };
  });
}

/** Touching the attempt first locks it, so no answer can land between grading and finishing. */
async function writeIfOpen(transaction: Store, row: AttemptRow, answers: SlotAnswer[]) {
  const { id } = row;
  const locked = await transaction
    .updateTable('campus_attempts')
    .set({ saved_at: Date.now() })
    .where('id', '=', id)
    .where('finished_at', 'is', null)
    .returning('page')
    .executeTakeFirst();
  if (!locked) return false;
  // Another server may have checked the slot or turned the page since this one looked.
  const checks = await readChecks(transaction, row);
  const late = answers.find(({ slot }) => locked.page !== row.page || checks.has(slot));
  if (late) throw slotClosed(late.slot);
  await refuseUnseen(transaction, id, answers);
  for (const { slot, answer } of answers) {
    const json = JSON.stringify(answer);
    await transaction
      .insertInto('campus_answers')
      .values({ attempt_id: id, slot, answer: json })
      .onConflict((key) => key.columns(['attempt_id', 'slot']).doUpdateSet({ answer: json }))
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
