import { sql } from 'kysely';
import type { Answer } from '#contract/questions';
import { giveWay } from '../turns';
import { pack, unpack } from './packed';
import type { Store } from './store';

export interface Revision {
  slot: number;
  revision: number;
  writeId: string | null;
  answer: Answer;
}

export interface AttemptKey {
  userId: string;
  attemptId: string;
}

const COLUMNS = ['slot', 'revision', 'write_id as writeId', 'answer'] as const;

/** Stands for a row of `packed_revisions` among those of single slots, which count from 1. */
const PACKED = 0;

/** By slot. A slot that was never answered is left out, and counts as revision 0. */
export async function readRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  onlySlot?: number,
): Promise<Map<number, Revision>> {
  const key = { user_id: userId, attempt_id: attemptId };
  const packed = store
    .selectFrom('packed_revisions')
    .select([sql.lit(PACKED).as('slot'), sql.lit(0).as('revision')])
    .select([sql.lit(null).as('writeId'), 'revisions as answer'])
    .where((is) => is.and(key));
  const all = store
    .selectFrom('answer_revisions')
    .select(COLUMNS)
    .where((is) => is.and(key));
  // One statement, since every save makes it.
  const wanted = onlySlot === undefined ? all : all.where('slot', '=', onlySlot);
  const rows = await wanted.unionAll(packed).execute();
  const revisions = rows.flatMap((row) =>
    row.slot === PACKED ? unpackAll(row.answer) : parse(row),
  );
  return latestOf(revisions.filter(({ slot }) => slot === (onlySlot ?? slot)));
}

const parse = (row: Omit<Revision, 'answer'> & { answer: string }): Revision => ({
  ...row,
  answer: JSON.parse(row.answer) as Answer,
});

/** A place for each slot. Write ids are left out: a repeat is then told by its answer. */
type Packed = ([revision: number, answer: Answer] | null)[];

function packAll(revisions: Map<number, Revision>): string {
  const places: Packed = [];
  for (const { slot, revision, answer } of revisions.values()) places[slot] = [revision, answer];
  return pack(places);
}

function unpackAll(packed: string): Revision[] {
  return (unpack(packed) as Packed).flatMap((place, slot) =>
    place ? { slot, revision: place[0], writeId: null, answer: place[1] } : [],
  );
}

/** An answer may change after packing, as when a teacher reopens an attempt on Moodle. */
function latestOf(revisions: Revision[]): Map<number, Revision> {
  const rising = revisions.toSorted((a, b) => a.revision - b.revision);
  return new Map(rising.map((one) => [one.slot, one]));
}

/** Moves an ended attempt's rows into one, which takes a seventh of the space. */
export async function packRevisions(store: Store, attempt: AttemptKey): Promise<void> {
  const key = { user_id: attempt.userId, attempt_id: attempt.attemptId };
  await store.transaction().execute(async (db) => {
    const rows = await db
      .deleteFrom('answer_revisions')
      .where((is) => is.and(key))
      .returning(COLUMNS)
      .execute();
    if (rows.length === 0) return;
    const earlier = await readRevisions(db, attempt);
    const revisions = packAll(latestOf([...earlier.values(), ...rows.map(parse)]));
    await db
      .insertInto('packed_revisions')
      .values({ ...key, revisions })
      .onConflict((row) => row.columns(['user_id', 'attempt_id']).doUpdateSet({ revisions }))
      .execute();
  });
}

/** All of a student's answers, for their data download. `answer` is JSON. */
export async function readOwnAnswers(store: Store, userId: string) {
  const attemptsIn = (table: 'answer_revisions' | 'packed_revisions') =>
    store.selectFrom(table).select('attempt_id').where('user_id', '=', userId);
  const attempts = await attemptsIn('answer_revisions')
    .union(attemptsIn('packed_revisions'))
    .execute();
  const rows = [];
  for (const { attempt_id } of attempts) {
    await giveWay();
    const revisions = await readRevisions(store, { userId, attemptId: attempt_id });
    for (const { slot, answer } of revisions.values()) {
      rows.push({ attempt_id, slot, answer: JSON.stringify(answer) });
    }
  }
  return rows;
}

export async function writeRevisions(
  store: Store,
  { userId, attemptId }: AttemptKey,
  revisions: Revision[],
): Promise<void> {
  if (revisions.length === 0) return;
  const rows = revisions.map(
    ({ slot, revision, writeId, answer }) =>
      sql`(${userId}, ${attemptId}, ${slot}, ${revision}, ${writeId}, ${JSON.stringify(answer)})`,
  );
  // A server that stalled until its lock ran out may come with an old revision.
  await sql`
    insert into answer_revisions (user_id, attempt_id, slot, revision, write_id, answer)
    values ${sql.join(rows)}
    on conflict (user_id, attempt_id, slot) do update
    set revision = excluded.revision, write_id = excluded.write_id, answer = excluded.answer
    where excluded.revision > answer_revisions.revision`.execute(store);
}
