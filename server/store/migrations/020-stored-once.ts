// Stores each question once, and packs an ended attempt's answers into a row. It works through one
// attempt at a time, since a database may hold gigabytes of them.
import { sql, type Kysely } from 'kysely';
import { digest } from '../../security/digest';
import { pack } from '../packed';
import { batchesOf } from '../study/batches';
import { split, variantOf, type Content } from '../study/reviewed-question';
import { keptByKey, required, userReference } from './columns';

type Row = Record<string, string | number | null>;
type Db = Kysely<Record<string, Row>>;

export async function up(store: Kysely<unknown>): Promise<void> {
  const db = store as Db;
  await shareSeenQuestions(db);
  await shareSnapshots(db);
  await packRevisions(db);
  await packAnswers(db);
  await keepByKey(db);
}

const userTable = (db: Db, name: string) =>
  db.schema.createTable(name).addColumn('user_id', 'text', userReference);
const attemptTable = (db: Db, name: string) =>
  userTable(db, name).addColumn('attempt_id', 'text', required);
const byKey = (db: Db) => keptByKey(db as Kysely<unknown>);
const index = (db: Db, name: string, table: string, columns: string[]) =>
  db.schema.createIndex(name).on(table).columns(columns).execute();
const rowsOf = (db: Db, table: string, key: Row) =>
  db
    .selectFrom(table)
    .selectAll()
    .where((is) => is.and(key))
    .execute();
const attemptsIn = (db: Db, table: string) =>
  db.selectFrom(table).select(['user_id', 'attempt_id']).distinct();

async function insert(db: Db, table: string, rows: Row[]): Promise<void> {
  for (const batch of batchesOf(rows)) {
    await db
      .insertInto(table)
      .values(batch)
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

async function replaceTable(db: Db, name: string): Promise<void> {
  await db.schema.dropTable(name).execute();
  await db.schema.alterTable(`new_${name}`).renameTo(name).execute();
}

async function shareSeenQuestions(db: Db): Promise<void> {
  await db.schema
    .createTable('question_sets')
    .addColumn('set_id', 'text', required)
    .addColumn('question_id', 'text', required)
    .addPrimaryKeyConstraint('question_sets_key', ['set_id', 'question_id'])
    .modifyEnd(byKey(db))
    .execute();
  await attemptTable(db, 'seen_sets')
    .addColumn('set_id', 'text', required)
    .addPrimaryKeyConstraint('seen_sets_key', ['user_id', 'attempt_id', 'set_id'])
    .modifyEnd(byKey(db))
    .execute();

  const stored = new Set<string>();
  for (const key of await attemptsIn(db, 'seen_questions').execute()) {
    const rows = await rowsOf(db, 'seen_questions', key);
    const ids = rows.map((row) => String(row.question_id)).sort();
    const set_id = digest(...ids);
    const members = stored.has(set_id) ? [] : ids.map((question_id) => ({ set_id, question_id }));
    stored.add(set_id);
    await insert(db, 'question_sets', members);
    await insert(db, 'seen_sets', [{ ...key, set_id }]);
  }
  await db.schema.dropTable('seen_questions').execute();
  await index(db, 'question_sets_question', 'question_sets', ['question_id', 'set_id']);
  await index(db, 'seen_sets_set', 'seen_sets', ['set_id', 'user_id']);
}

async function createSnapshotTables(db: Db): Promise<void> {
  const key = ['question_id', 'variant'] as const;
  const variantTable = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('question_id', 'text', required)
      .addColumn('variant', 'bigint', required)
      .addPrimaryKeyConstraint(`${name}_variant`, [...key]);
  await variantTable('study_questions')
    .addColumn('quiz_id', 'text', required)
    .addColumn('has_picture', 'integer', required)
    .addColumn('text', 'text', required)
    .addColumn('intro', 'text', required)
    .addColumn('search_text', 'text', required)
    .execute();
  await variantTable('new_study_contents')
    .addColumn('content', 'text', required)
    .addForeignKeyConstraint('study_contents_of', [...key], 'study_questions', [...key], (link) =>
      link.onDelete('cascade'),
    )
    .execute();
  // In the tables of millions of rows, bigints come last, where PostgreSQL need not pad before them.
  await userTable(db, 'new_study_answers')
    .addColumn('question_id', 'text', required)
    .addColumn('attempt_id', 'text', required)
    .addColumn('slot', 'smallint', required)
    .addColumn('is_latest', 'smallint', required)
    .addColumn('is_practisable', 'smallint', required)
    .addColumn('outcome', 'text', required)
    .addColumn('variant', 'bigint', required)
    .addColumn('finished_at', 'bigint', required)
    .addPrimaryKeyConstraint('study_answers_own', ['user_id', 'question_id', 'attempt_id'])
    .modifyEnd(byKey(db))
    .execute();
  await attemptTable(db, 'study_responses')
    .addColumn('responses', 'text', required)
    .addPrimaryKeyConstraint('study_responses_key', ['user_id', 'attempt_id'])
    .execute();
  await index(db, 'study_attempts_quiz', 'study_attempts', ['quiz_id']);
}

async function shareSnapshots(db: Db): Promise<void> {
  await createSnapshotTables(db);
  const stored = new Set<string>();
  for (const key of await attemptsIn(db, 'study_answers').execute()) {
    const copies = await rowsOf(db, 'study_contents', key);
    const wholes = new Map(copies.map((row) => [row.question_id, String(row.content)]));
    const [questions, contents, answers]: [Row[], Row[], Row[]] = [[], [], []];
    const responses: Record<string, unknown> = {};
    for (const row of await rowsOf(db, 'study_answers', key)) {
      const { quiz_id = '', text = '', intro = '', search_text = '', ...answer } = row;
      const { question_id = '', slot } = answer;
      const whole = wholes.get(question_id);
      if (whole === undefined) continue;
      const { content, response, hasPicture } = split(JSON.parse(whole) as Content);
      const shared = { quiz_id, has_picture: Number(hasPicture), text, intro, search_text };
      const variant = variantOf({ ...shared, content });
      answers.push({ ...answer, variant });
      responses[String(slot)] = response;
      if (stored.has(`${question_id}:${variant}`)) continue;
      stored.add(`${question_id}:${variant}`);
      questions.push({ question_id, variant, ...shared });
      contents.push({ question_id, variant, content });
    }
    await insert(db, 'study_questions', questions);
    await insert(db, 'new_study_contents', contents);
    await insert(db, 'new_study_answers', answers);
    await insert(db, 'study_responses', [{ ...key, responses: pack(responses) }]);
  }
  await replaceTable(db, 'study_contents');
  await replaceTable(db, 'study_answers');
}

async function packRevisions(db: Db): Promise<void> {
  await attemptTable(db, 'packed_revisions')
    .addColumn('revisions', 'text', required)
    .addPrimaryKeyConstraint('packed_revisions_key', ['user_id', 'attempt_id'])
    .execute();
  const ended = attemptsIn(db, 'seen_attempts').where('state', '=', 1);
  for (const key of await ended.execute()) {
    const rows = await rowsOf(db, 'answer_revisions', key);
    const revisions: unknown[] = [];
    for (const { slot, revision, answer } of rows) {
      revisions[Number(slot)] = [revision, JSON.parse(String(answer))];
    }
    await insert(db, 'packed_revisions', [{ ...key, revisions: pack(revisions) }]);
  }
  await db
    .deleteFrom('answer_revisions')
    .where(sql`(user_id, attempt_id)`, 'in', ended)
    .execute();
}

async function packAnswers(db: Db): Promise<void> {
  await db.schema.alterTable('campus_attempts').addColumn('answers', 'text').execute();
  const finished = db
    .selectFrom('campus_attempts')
    .select('id')
    .where('finished_at', 'is not', null);
  for (const { id } of await finished.execute()) {
    const rows = await rowsOf(db, 'campus_answers', { attempt_id: id });
    const answers = pack(
      rows.map(({ slot, answer }) => [slot, JSON.parse(String(answer))] as const),
    );
    await db.updateTable('campus_attempts').set({ answers }).where('id', '=', id).execute();
  }
  await db.deleteFrom('campus_answers').where('attempt_id', 'in', finished).execute();
}

/** These have a row for each student and question, and their indexes were as large as they. */
async function keepByKey(db: Db): Promise<void> {
  await userTable(db, 'new_study_cards')
    .addColumn('question_id', 'text', required)
    .addColumn('due_day', 'integer', required)
    .addColumn('missed_at', 'bigint')
    .addColumn('reviewed_at', 'bigint', required)
    .addColumn('cleared_day', 'integer')
    .addPrimaryKeyConstraint('study_cards_own', ['user_id', 'question_id'])
    .modifyEnd(byKey(db))
    .execute();
  await userTable(db, 'new_class_picks')
    .addColumn('question_id', 'text', required)
    .addColumn('picks', 'text', required)
    .addColumn('finished_at', 'bigint', required)
    .addPrimaryKeyConstraint('class_picks_own', ['question_id', 'user_id'])
    .modifyEnd(byKey(db))
    .execute();
  const copied = {
    study_cards: ['user_id', 'question_id', 'due_day', 'missed_at', 'reviewed_at', 'cleared_day'],
    class_picks: ['user_id', 'question_id', 'picks', 'finished_at'],
  };
  for (const [name, columns] of Object.entries(copied)) {
    const rows = db.selectFrom(name).select(columns);
    await db.insertInto(`new_${name}`).columns(columns).expression(rows).execute();
    await replaceTable(db, name);
  }
}
