import { randomBytes, randomInt } from 'node:crypto';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import type { Attempt } from '#contract/attempts';
import { withPostgres } from '../../server/store/postgres';
import { QUESTIONS, QUIZ, studentNames, writeCampus } from './campus';
import { startServer, type Server } from './server';
import { connect, signIn } from './student';

const STUDENTS = 50;
const MAX_KILOBYTES = 40;

export type StorageCost = Awaited<ReturnType<typeof measureStorage>>;

/** How much the database grows for each finished attempt. `postgres` is an empty database's address. */
export async function measureStorage(folder: string, postgres?: string) {
  const names = studentNames(STUDENTS + 1);
  const file = await writeCampus(folder, names, postgres);

  const settings = {
    CONTENT_DIR: 'courses',
    SECRET: randomBytes(32).toString('base64'),
    ...(postgres && { DATABASE_URL: postgres }),
  };
  async function sizeAfter(work: (server: Server) => Promise<void>): Promise<number> {
    const server = await startServer(folder, settings);
    await work(server).finally(server.stop);
    return (postgres ? await sizeOfPostgres(postgres) : sizeOfSqlite(file)) / 1000;
  }
  const tokens: string[] = [];
  const sitting = (count: number, from: number) => async (server: Server) => {
    for (const token of tokens.slice(from, from + count)) {
      await sitQuiz(server, token);
      // Autovacuum would do this within a minute, and a class would then use the space again.
      if (postgres) await withPostgres(postgres, (db) => sql`vacuum`.execute(db));
    }
  };

  const empty = await sizeAfter(async ({ address }) => {
    for (const name of names) tokens.push((await signIn(address, name)).token);
  });
  const withOne = await sizeAfter(sitting(1, 0));
  const withClass = await sizeAfter(sitting(STUDENTS, 1));
  const withRetakes = await sizeAfter(sitting(STUDENTS, 1));
  return {
    first: withOne - empty,
    classmate: (withClass - withOne) / STUDENTS,
    retake: (withRetakes - withClass) / STUDENTS,
  };
}

/** Guesses each answer and saves it as the app would, so four in five join the review queue. */
async function sitQuiz({ address }: Server, token: string): Promise<void> {
  const { call, leave } = connect(address, token);
  const { _id, data } = await call<Attempt>('attempts/start', { quiz: QUIZ });
  for (const { slot, revision, question } of data) {
    const update = { chosen: question.choices[randomInt(question.choices.length)]?._id };
    const writeId = crypto.getRandomValues(new Uint32Array(3)).join('-');
    await call(`attempts/update/${_id}`, { slot, revision, writeId, update });
  }
  await call(`attempts/finish/${_id}`, {}).finally(leave);
}

/** Free pages count too. The file's own size would miss what is still in its log. */
function sizeOfSqlite(file: string): number {
  const sqlite = new Sqlite(file);
  const query = 'select page_count * page_size as bytes from pragma_page_count, pragma_page_size';
  const { bytes } = sqlite.prepare(query).get() as { bytes: number };
  sqlite.close();
  return bytes;
}

function sizeOfPostgres(postgres: string): Promise<number> {
  const total = sql<number>`(select sum(pg_total_relation_size(relid)) from pg_stat_user_tables)`;
  return withPostgres(postgres, async (db) => {
    return (await db.selectNoFrom(total.as('bytes')).executeTakeFirstOrThrow()).bytes;
  });
}

export const isStorageMet = ({ classmate, retake }: StorageCost) =>
  Math.max(classmate, retake) <= MAX_KILOBYTES;

export function describeStorage(cost: StorageCost, database: string): string {
  return `What a finished ${QUESTIONS}-question attempt adds to ${database}, over ${STUDENTS} students
  ${cost.first.toFixed(0)} kB for the quiz's first attempt, which stores the questions
  ${cost.classmate.toFixed(1)} kB for each other student's, with their review queue and their picks
  ${cost.retake.toFixed(1)} kB for a second attempt
  ${isStorageMet(cost) ? 'Met' : 'MISSED'}: at most ${MAX_KILOBYTES} kB for each further attempt`;
}
