import { sql, type Kysely } from 'kysely';

/** These hold a model's thinking, or a list taken for text. Each is written afresh when asked for. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`delete from explanations
    where content like '%[object Object]%' or content like '%think>%'`.execute(db);
}
