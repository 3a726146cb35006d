import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Attempt } from '#contract/attempts';
import { DATABASE_FILE } from '../../server/startup/data-dir';
import { createAccounts } from '../../server/platforms/campus/accounts';
import { openPostgres } from '../../server/store/postgres';
import { openStore } from '../../server/store/store';
import { copyAttempt } from './history';
import { startServer, type Server } from './server';
import { answersTo, signIn } from './student';

export const QUIZ = 'exam.gift';
export const QUESTIONS = 100;
/** Signing in is not measured, and at the real cost it would take many minutes. */
export const CHEAP_HASH = { N: 16, r: 1, p: 1 };

/** Model-written filler, as long as a real clinical question. */
export function questionFor(n: number) {
  return {
    text:
      `<p>A ${n + 17}-year-old comes to the clinic with <b>chest pain</b> that began ${n} hours ` +
      'ago and spreads to the left arm. The pulse is regular, the blood pressure is raised and ' +
      'the lungs are clear.</p><p>Which finding would best confirm the likely diagnosis?</p>',
    choices: ['troponin', 'D-dimer', 'serum lipase', 'white cell count', 'serum lactate'].map(
      (marker) => `A raised ${marker} in sample ${n}`,
    ),
  };
}

export const serveCampus = (folder: string): Promise<Server> =>
  startServer(folder, { CONTENT_DIR: 'courses' });

export const studentNames = (count: number) =>
  Array.from({ length: count }, (_, n) => `student${n}`);

/** Writes the quiz and these accounts, to PostgreSQL if given its address. Gives SQLite's file. */
export async function writeCampus(folder: string, names: string[], postgres?: string) {
  for (const name of ['courses', 'data']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'courses', QUIZ), writeQuiz());
  const file = join(folder, 'data', DATABASE_FILE);
  const store = await (postgres ? openPostgres(postgres) : openStore(file));
  for (const name of names) await createAccounts(store, CHEAP_HASH).add(name, name);
  await store.destroy();
  return file;
}

/** Makes a campus whose students each have `earlier` finished attempts, and gives their sessions. */
export async function prepareCampus(folder: string, students: number, earlier: number) {
  const names = studentNames(students);
  const file = await writeCampus(folder, ['model', ...names]);

  const server = await serveCampus(folder);
  const tokens = [];
  for (const name of names) tokens.push((await signIn(server.address, name)).token);
  const model = earlier > 0 ? await sitWholeQuiz(server) : undefined;
  await server.stop();
  if (model) copyAttempt(file, model, earlier);
  return tokens;
}

async function sitWholeQuiz({ address }: Server): Promise<Attempt> {
  const { call, leave } = await signIn(address, 'model');
  const attempt = await call<Attempt>('attempts/start', { quiz: QUIZ });
  for (const answer of answersTo(attempt)) await call(`attempts/update/${attempt._id}`, answer);
  return call<Attempt>(`attempts/finish/${attempt._id}`, {}).finally(leave);
}

export function writeQuiz(count = QUESTIONS, after = 0): string {
  const questions = Array.from({ length: count }, (_, n) => questionFor(after + n + 1));
  return questions
    .map(
      ({ text, choices }) => `[html]${text}{=${choices.join(' ~')} ####It is the most specific.}`,
    )
    .join('\n\n');
}
