import { Kysely, Migrator, PostgresDialect, PostgresQueryCompiler, sql } from 'kysely';
import pg from 'pg';
import { messageOf } from '../errors';
import { migrations } from './migrations';
import type { Store } from './store';

const CONNECTIONS = 10;
const PATIENCE_MS = 10_000;
/** SQL_ASCII passes bytes through untouched. Any other encoding would refuse some students' text. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** It exists from the start of a restore or a move until its rows are committed. */
export const UNFINISHED_TABLE = 'unfinished_restore';

/** A server that hangs or vanishes in mid-write must not keep the others from its rows. */
const SERVING_LIMITS = {
  statement_timeout: 3 * PATIENCE_MS,
  idle_in_transaction_session_timeout: PATIENCE_MS,
};

/** Connects to a PostgreSQL database and brings it up to date. Servers may do so at once. */
export async function openPostgres(url: string): Promise<Store> {
  await withPostgres(url, async (store) => {
    if (await hasTable(store, UNFINISHED_TABLE)) {
      throw new Error('a restore or a move into it did not finish. Run that command again.');
    }
    await migratePostgres(store);
  });
  return connect(url, SERVING_LIMITS);
}

/** For long work on a database as it stands: no migrations and no time limits. */
export async function withPostgres<Result>(
  url: string,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  const store = connect(url);
  try {
    return await work(store);
  } finally {
    await store.destroy();
  }
}

export async function migratePostgres(store: Store): Promise<void> {
  const { encoding } = await store
    .selectNoFrom(sql<string>`current_setting('server_encoding')`.as('encoding'))
    .executeTakeFirstOrThrow();
  if (!ENCODINGS.includes(encoding)) {
    throw new Error(`its encoding is ${encoding}. Create the database with the encoding UTF8.`);
  }

  const { error } = await new Migrator({
    db: store,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    // Unless told, Kysely takes another schema's record of migrations for this one's.
    migrationTableSchema: await currentSchema(store),
  }).migrateToLatest();
  if (error) {
    throw new Error(
      `it could not be brought up to date, and is unchanged. If a newer Rounds wrote it, ` +
        `run that one. (${messageOf(error)})`,
    );
  }
}

export async function hasTable(store: Store, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}) is not null`.execute(store);
  return rows.length > 0;
}

export async function currentSchema(store: Store): Promise<string> {
  const { name } = await store
    .selectNoFrom(sql<string | null>`current_schema()`.as('name'))
    .executeTakeFirstOrThrow();
  if (name === null) throw new Error('its user has no schema to keep tables in.');
  return name;
}

function connect(url: string, limits?: pg.PoolConfig): Store {
  const types = new pg.TypeOverrides();
  // Times, counts and sums all fit a number, which is what SQLite gives.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'rounds',
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    types,
    ...limits,
  });
  // Unheard, a broken connection would end the process. The pool replaces it, and a query that
  // was using it fails in its own right.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new LenientDialect({ pool }) });
}

class LenientDialect extends PostgresDialect {
  override createQueryCompiler(): LenientCompiler {
    return new LenientCompiler();
  }
}

/** Takes every value that SQLite takes, so that no query has to know which database it is on. */
class LenientCompiler extends PostgresQueryCompiler {
  protected override appendValue(value: unknown): void {
    // PostgreSQL's text cannot hold NUL, and it refuses even to look for one.
    super.appendValue(typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
    // Left to guess, it takes a number for text, or fails on one that is too big for a column.
    if (typeof value === 'number') {
      this.append(Number.isSafeInteger(value) ? '::bigint' : '::double precision');
    }
  }
}
