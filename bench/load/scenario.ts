import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Attempt } from '#contract/attempts';
import { DATABASE_FILE } from '../../server/startup/data-dir';
import { sendOpenLoop } from './arrivals';
import { prepareCampus, QUESTIONS, QUIZ, serveCampus } from './campus';
import { answersTo, connect, type Choosing, type Student } from './student';

export interface Scenario {
  students: number;
  startSeconds: number;
  rate: number;
  saveSeconds: number;
  earlier: number;
}

interface Sitting {
  student: Student;
  attemptId: string;
  toSend: Choosing[];
  acknowledged: Choosing[];
}

export type Run = Awaited<ReturnType<typeof runScenario>>;

export async function runScenario(scenario: Scenario, folder: string) {
  const { students, startSeconds, rate, saveSeconds, earlier } = scenario;
  const tokens = await prepareCampus(folder, students, earlier);
  const server = await serveCampus(folder);
  const sittings: Sitting[] = [];
  const savesEach = Math.ceil((rate * saveSeconds) / students);

  async function start(n: number): Promise<void> {
    const student = connect(server.address, tokens[n]);
    const attempt = await student.call<Attempt>('attempts/start', { quiz: QUIZ });
    if (attempt.data.length !== QUESTIONS || attempt.number !== earlier + 1) {
      throw new Error(`attempt ${attempt.number} came, with ${attempt.data.length} questions`);
    }
    const toSend = answersTo(attempt).slice(0, savesEach);
    sittings.push({ student, attemptId: attempt._id, toSend, acknowledged: [] });
  }

  async function save(n: number): Promise<void> {
    const sitting = sittings[n % students];
    const answer = sitting?.toSend.shift();
    if (!sitting || !answer) throw new Error('the student could not start');
    await sitting.student.call(`attempts/update/${sitting.attemptId}`, answer);
    sitting.acknowledged.push(answer);
  }

  const starts = await sendOpenLoop(server, { count: students, seconds: startSeconds }, start);
  const saves = await sendOpenLoop(
    server,
    { count: rate * saveSeconds, seconds: saveSeconds },
    save,
  );
  const peakMegabytes = server.peakMegabytes();
  await server.stop('SIGKILL');

  return {
    starts,
    saves,
    peakMegabytes,
    acknowledged: sittings.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0),
    kept: await countKept(folder, sittings),
    databaseMegabytes: statSync(join(folder, 'data', DATABASE_FILE)).size / 1e6,
  };
}

/** How many of the acknowledged answers a new server shows their students. */
async function countKept(folder: string, sittings: Sitting[]): Promise<number> {
  const server = await serveCampus(folder);
  let kept = 0;
  for (const { student, attemptId, acknowledged } of sittings) {
    const { call, leave } = connect(server.address, student.token);
    const { data } = await call<Attempt>(`attempts/${attemptId}`).finally(leave);
    kept += acknowledged.filter(
      ({ slot, update }) => data[slot - 1]?.chosen === update.chosen,
    ).length;
  }
  await server.stop();
  return kept;
}
