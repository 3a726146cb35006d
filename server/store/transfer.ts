import { sql, type Kysely } from 'kysely';
import { currentSchema } from './postgres';
import type { Store } from './store';

const MAX_BATCH_ROWS = 500;
const BATCH_CHARACTERS = 4_000_000;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

export interface Table {
  name: string;
  /** The columns of its primary key. */
  key: string[];
}

/** An SQLite store's tables, each after those it refers to. Read off it, so none is forgotten. */
export async function describeTables(sqlite: Store): Promise<Table[]> {
  const names = async (query: ReturnType<typeof sql<{ name: string }>>) =>
    (await query.execute(sqlite)).rows.map(({ name }) => name);
  const seen = new Set<string>();
  const tables: Table[] = [];

  async function add(name: string): Promise<void> {
    if (seen.has(name)) return;
    seen.add(name);
    const parents = await names(sql`select "table" as name from pragma_foreign_key_list(${name})`);
    for (const parent of parents) await add(parent);
    const key = await names(sql`select name from pragma_table_info(${name}) where pk order by pk`);
    if (key.length === 0) throw new Error(`the table ${name} has no primary key.`);
    tables.push({ name, key });
  }

  for (const { name } of await sqlite.introspection.getTables()) await add(name);
  return tables;
}

/** A PostgreSQL table that holds anything, whether or not it is one of Rounds's. */
export async function findTableInUse(postgres: Store): Promise<string | undefined> {
  const ownSchema = await currentSchema(postgres);
  for (const { name, schema, isView } of await postgres.introspection.getTables()) {
    if (isView || schema !== ownSchema) continue;
    const { rows } = await sql`select 1 from ${sql.id(name)} limit 1`.execute(postgres);
    if (rows.length > 0) return name;
  }
  return undefined;
}

/** Copies every row, a batch at a time, and gives their number. `from` must hold still. */
export async function copyTables(tables: Table[], from: Store, to: Store): Promise<number> {
  let count = 0;
  for (const table of tables) {
    for await (const rows of readBatches(from as unknown as AnyTables, table)) {
      await (to as unknown as AnyTables).insertInto(table.name).values(rows).execute();
      count += rows.length;
    }
  }
  return count;
}

async function* readBatches(store: AnyTables, { name, key }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.id(column)));
  const inOrder = store.selectFrom(name).selectAll().orderBy(columns);
  let rows = await inOrder.limit(1).execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    // A row may be a picture of several megabytes.
    const fitting = Math.ceil((BATCH_CHARACTERS * rows.length) / JSON.stringify(rows).length);
    const position = sql.join(key.map((column) => last[column]));
    rows = await inOrder
      .where(sql<boolean>`(${columns}) > (${position})`)
      .limit(Math.min(fitting, rows.length * 2, MAX_BATCH_ROWS))
      .execute();
  }
}
