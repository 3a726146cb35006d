import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Attempt } from '#contract/attempts';
import { API_BASE, PICTURE_ATTRIBUTE, TOKEN_HEADER } from '#contract/constants';
import type { ImportProgress, QuestionPage } from '#contract/study';
import { BYSTANDERS, seatBystanders, type Hold } from './bystanders';
import { prepareCampus, QUESTIONS, serveCampus, writeQuiz } from './campus';
import { PHOTOS, writePhotoQuiz } from './photos';
import { answersTo, connect, type Student } from './student';

export const MAX_HOLD_MS = 100;
const QUIZZES = 100;
/** As many as a browser opens to one server. */
const CONNECTIONS = 6;
const PHONE_WIDTH = 780;

/** How long each of the heaviest actions keeps another student's save waiting. */
export async function measureHolds(folder: string): Promise<Map<string, Hold>> {
  const [token = '', ...others] = await prepareCampus(folder, BYSTANDERS + 1, 0);
  const course = join(folder, 'courses', 'bank');
  mkdirSync(course);
  for (let n = 0; n < QUIZZES; n++)
    writeFileSync(join(course, `${n}.gift`), writeQuiz(QUESTIONS, (n + 1) * QUESTIONS));
  await writePhotoQuiz(course);

  const server = await serveCampus(folder);
  const student = connect(server.address, token);
  async function fetchAll(path: string): Promise<void> {
    const reply = await fetch(server.address + path, { headers: { [TOKEN_HEADER]: token } });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
    await reply.body?.pipeTo(new WritableStream());
  }
  const download = async (wanted: object) =>
    fetchAll((await student.call<{ address: string }>('exports', wanted)).address);

  try {
    const total = await sitEveryQuiz(student);
    const { data } = await student.call<Attempt>('attempts/start', { quiz: 'bank~photos.gift' });
    const refs = data.map(({ question }) => REF.exec(question.displayText)?.[1] ?? '');
    async function showPhotos(): Promise<void> {
      for (let ref = refs.pop(); ref; ref = refs.pop())
        await fetchAll(`${API_BASE}/files?ref=${ref}&width=${PHONE_WIDTH}`);
    }
    const actions = {
      'Nothing, for comparison': () => sleep(3000),
      [`An Anki export of ${total} questions`]: () => download({ type: 'anki', filter: {} }),
      "That student's data download": () => download({ type: 'data' }),
      [`Shrinking ${PHOTOS} photos for a phone`]: () =>
        Promise.all(Array.from({ length: CONNECTIONS }, showPhotos)),
      [`Adding a file beside ${PHOTOS} photos`]: () =>
        server.takeUp(() => writeFileSync(join(course, 'notes.txt'), 'Bring a coat.')),
    };

    const during = await seatBystanders(server, others);
    const holds = new Map<string, Hold>();
    for (const [name, action] of Object.entries<() => Promise<unknown>>(actions))
      holds.set(name, await during(action));
    return holds;
  } finally {
    await server.stop();
  }
}

const REF = new RegExp(`${PICTURE_ATTRIBUTE}="(\\w+)"`);

async function sitEveryQuiz({ call }: Student): Promise<number> {
  for (let n = 0; n < QUIZZES; n++) {
    const attempt = await call<Attempt>('attempts/start', { quiz: `bank~${n}.gift` });
    await call(`attempts/finish/${attempt._id}`, { answers: answersTo(attempt) });
  }
  while ((await call<ImportProgress>('study/import', {})).waiting > 0);
  return (await call<QuestionPage>('study/questions')).total;
}

export const isBrief = ({ waitMs }: Hold) => waitMs <= MAX_HOLD_MS;

export function describeHolds(holds: Map<string, Hold>): string {
  const row = (name: string, cells: string[]) =>
    `  ${name.padEnd(42)}${cells.map((cell) => cell.padStart(12)).join('')}`;
  return [
    row("Other students' longest save, during", ['saves', 'wait ms', 'CPU ms']),
    ...[...holds].map(([name, { saves, waitMs, cpuMs }]) =>
      row(
        name,
        [saves, waitMs, cpuMs].map((figure) => figure.toFixed(0)),
      ),
    ),
    `  ${[...holds.values()].every(isBrief) ? 'Met' : 'MISSED'}: no wait over ${MAX_HOLD_MS} ms`,
  ].join('\n');
}
