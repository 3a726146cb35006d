import Sqlite from 'libsql';
import type { Attempt } from '#contract/attempts';

const ATTEMPTS = 'campus_attempts';
const BATCH = 200;

/**
 * Gives every other student `times` copies of one real attempt, with all that any table holds of
 * it. Sitting them through the API would take hours.
 */
export function copyAttempt(file: string, model: Attempt, times: number): void {
  const sqlite = new Sqlite(file);
  const names = (query: string) =>
    (sqlite.prepare(query).all() as { name: string }[]).map(({ name }) => name);
  const columnsOf = (table: string) => names(`select name from pragma_table_info('${table}')`);
  const others = names("select name from sqlite_schema where type = 'table'").filter((table) =>
    columnsOf(table).includes('attempt_id'),
  );

  sqlite.exec(`
    pragma cache_size = -500000;
    create temp table copies as
      with recursive rounds(number) as
        (select 1 union all select number + 1 from rounds where number < ${times})
      select lower(hex(randomblob(12))) as attempt_id, users.id as user_id, account_id, number
      from rounds cross join users where users.id != '${model.user}';
  `);
  const replaced = columnsOf('copies');
  const inserts = [ATTEMPTS, ...others].map((table) => {
    const key = table === ATTEMPTS ? 'id' : 'attempt_id';
    sqlite.exec(
      `create temp table model_${table} as select * from ${table} where ${key} = '${model._id}'`,
    );
    const values = columnsOf(table).map((column) => {
      if (column === key) return 'copies.attempt_id';
      return `${replaced.includes(column) ? 'copies' : 'model'}."${column}"`;
    });
    return `insert into ${table} select ${values.join()} from copies cross join model_${table} model`;
  });

  const total = names('select attempt_id as name from copies').length;
  for (let first = 1; first <= total; first += BATCH) {
    const where = `where copies.rowid between ${first} and ${first + BATCH - 1}`;
    sqlite.exec(`begin; ${inserts.map((insert) => `${insert} ${where};`).join('')} commit`);
  }
  sqlite.exec('pragma wal_checkpoint(truncate); pragma shrink_memory');
  sqlite.close();
}
