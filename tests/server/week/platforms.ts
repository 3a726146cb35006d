import { startMoodle, stopClock } from '../../support/moodle/portal';
import { SHORT } from '../../support/moodle/questions';
import { fillWeek } from '../../support/moodle/week';
import { startCampus } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';

export const DAY_MS = 24 * 3_600_000;
/** Where `stopClock` stops it. */
export const NOW = Date.parse('2027-03-01T09:00:00Z');

const MANUAL = '# Pressure\n\n  Sit quietly.\n\n  ## Sounds\n\n  Listen.';
const day = (n) => `today${n < 0 ? n : `+${n}`} 09:00 +00:00`;
const activity = (type, id, name, rest) => ({
  [`Year/Physiology/${id}.yaml`]: `type: ${type}\nid: 7-${id}\nname: ${name}\n${rest}`,
});
const FILES = {
  'Year/Physiology/course.yaml': 'id: 7',
  'Year/Physiology/cycle.pdf': 'The cardiac cycle',
  'Year/Physiology/cycle.yaml': 'id: 7-41\nname: Lecture',
  'Year/Physiology/Quiz.gift': 'The mitral valve has three cusps. {F}',
  'Year/Physiology/Quiz.yaml': `id: 1\ngrade: 10\ncloses: ${day(2)}`,
  ...activity('assignment', 42, 'Lab report', `text: Two pages.\ndue: ${day(3)}`),
  ...activity('assignment', 44, 'Worksheet', `text: Rates.\ndue: ${day(-10)}`),
  ...activity('book', 45, 'Manual', `text: |\n  ${MANUAL}`),
  ...activity(
    'announcement',
    46,
    'The midterm has moved',
    'text: It is **two days** later.\nposted: 2027-02-28 09:00 +00:00',
  ),
  ...activity('announcement', 47, 'Written ahead', `text: Later.\nposted: ${day(1)}`),
  ...activity('event', 48, 'Practical', `text: Laboratory 2\nstarts: ${day(4)}`),
};

function withReader(server, pass) {
  const read = async (path) => expectOk(await server.student.get(path));
  const send = async (path, body) => expectOk(await server.student.post(path, body));
  /** A course's standing, by the name of each row. */
  async function rowsOf(course) {
    const { modules } = await read(`courses/${course}/standing`);
    const rows = (await read(`sections?course=${course}`)).flatMap((one) => one.modules);
    return Object.fromEntries(
      rows.map((row) => [
        row.displayName,
        { ...row, ...modules.find(({ _id }) => _id === row._id) },
      ]),
    );
  }
  return { ...server, pass, read, send, rowsOf };
}

export async function weekOnCampus() {
  const pass = stopClock();
  const server = await startCampus({ files: FILES });
  return withReader({ ...server, student: await server.signIn('student') }, pass);
}

export async function weekOnMoodle(version = '4.5') {
  const pass = stopClock();
  const quizzes = [{ questions: SHORT, course: 7, timeclose: (NOW + 2 * DAY_MS) / 1000 }];
  const server = await startMoodle({ version, quizzes });
  fillWeek(server.moodle);
  server.moodle.calls.length = 0;
  return withReader(server, pass);
}

/** Course 7 has the same week on each. */
export const platforms = [
  ['the campus', weekOnCampus],
  ['Moodle', weekOnMoodle],
];
