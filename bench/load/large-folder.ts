import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Quiz } from '#contract/quizzes';
import { BYSTANDERS, seatBystanders, type Hold } from './bystanders';
import { prepareCampus, serveCampus, writeQuiz } from './campus';
import { connect } from './student';

const COURSES = 500;
const QUIZZES_A_COURSE = 2;
const QUESTIONS_A_QUIZ = 50;
const EDITS = 5;
const IDLE_SECONDS = 30;

export interface FolderCost {
  startCpuMs: number;
  megabytes: number;
  /** Of each edit, from the write until it is served. A sweep that falls in that time is included. */
  editsCpuMs: number[];
  /** For each second with no edit, in which the folder is only swept now and then. */
  idleCpuMs: number;
  hold: Hold;
}

/** Starts a server on a faculty's whole folder, and adds a question to one quiz at a time. */
export async function measureLargeFolder(folder: string): Promise<FolderCost> {
  const tokens = await prepareCampus(folder, BYSTANDERS, 0);
  for (let n = 0; n < COURSES; n++) writeCourse(join(folder, 'courses', `course-${n}`), n);

  const server = await serveCampus(folder);
  try {
    const startCpuMs = server.cpuMs();
    const { call } = connect(server.address, tokens[0]);
    async function edit(n: number): Promise<void> {
      const file = join(folder, 'courses', `course-${n}`, '0.gift');
      await server.takeUp(() => appendFileSync(file, '\n\nIs this new? {T}'));
      const { grades } = await call<Quiz>(`quizzes/course-${n}~0.gift`);
      if (grades !== QUESTIONS_A_QUIZ + 1) throw new Error('The edit is not being served.');
    }
    async function cpuOf(work: () => Promise<void>): Promise<number> {
      const before = server.cpuMs();
      await work();
      return server.cpuMs() - before;
    }

    const idleCpuMs = (await cpuOf(() => sleep(IDLE_SECONDS * 1000))) / IDLE_SECONDS;
    const editsCpuMs: number[] = [];
    for (let n = 0; n < EDITS; n++) editsCpuMs.push(await cpuOf(() => edit(n)));
    const during = await seatBystanders(server, tokens);
    const hold = await during(() => edit(EDITS));
    return { startCpuMs, megabytes: server.peakMegabytes(), editsCpuMs, idleCpuMs, hold };
  } finally {
    await server.stop();
  }
}

function writeCourse(folder: string, n: number): void {
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'course.yaml'),
    `name: Course ${n}\nsummary: The *whole* of part ${n}.`,
  );
  for (let quiz = 0; quiz < QUIZZES_A_COURSE; quiz++) {
    const first = (n * QUIZZES_A_COURSE + quiz) * QUESTIONS_A_QUIZ;
    writeFileSync(join(folder, `${quiz}.gift`), writeQuiz(QUESTIONS_A_QUIZ, first));
    writeFileSync(join(folder, `${quiz}.yaml`), `name: Paper ${quiz}\ntimeLimitMinutes: 60`);
  }
}

export function describeLargeFolder(cost: FolderCost): string {
  const list = (figures: number[]) => figures.map((ms) => ms.toFixed(0)).join(', ');
  return `A folder of ${COURSES} courses and ${COURSES * QUIZZES_A_COURSE * QUESTIONS_A_QUIZ} questions
  Start: ${(cost.startCpuMs / 1000).toFixed(1)} s of CPU; peak memory ${cost.megabytes.toFixed(0)} MB
  An edit to one quiz, until it is served: ${list(cost.editsCpuMs)} ms of CPU
  Only watching, with no edit: ${cost.idleCpuMs.toFixed(0)} ms of CPU a second
  Other students' longest save during an edit: ${cost.hold.waitMs.toFixed(0)} ms, and ${cost.hold.cpuMs.toFixed(0)} ms of CPU`;
}
