import { expect, test } from 'vitest';
import { SAMPLE_CONTENT } from '../../../server/startup/paths';
import { stopClock } from '../../support/moodle/portal';
import { startCampus } from '../../support/server/campus';
import { expectOk } from '../../support/server/test-server';
import { DAY_MS, NOW, weekOnCampus } from './platforms';

test('the best attempt is the grade, and a tick hands an assignment in', async () => {
  const { read, send, student, rowsOf } = await weekOnCampus();
  expect((await read('courses/7/grades')).total.grade).toBeNull();
  for (const label of ['False', 'True']) {
    const { _id, data } = await send('attempts/start', { quiz: '1' });
    const [{ slot, question }] = data;
    const chosen = question.choices.find(({ displayLabel }) => displayLabel === label)._id;
    await send(`attempts/finish/${_id}`, { answers: [{ slot, update: { chosen } }] });
  }
  const grade = { text: '10.00', outOf: 10 };
  expect(await read('courses/7/grades')).toMatchObject({ rows: [{ grade }], total: { grade } });
  await send('courses/7/completion', { module: '7-44', isDone: true });
  expect(await rowsOf(7)).toMatchObject({ Quiz: { grade }, Worksheet: { status: 'done' } });
  expect((await student.get('threads/7-47')).body.code).toBe('not_found');
});

test('a date counted from today moves at its own midnight, and a stray key closes its file', async () => {
  const pass = stopClock();
  const { signIn, problems } = await startCampus({
    files: {
      'A/course.yaml': '',
      'A/essay.yaml': 'type: assignment\ntext: Write.\ndue: today+1 11:00 +02:00',
      'A/key.yaml': 'type: page\ntext: Answers\nopens: 2040-01-01 09:00 +02:00',
    },
  });
  const student = await signIn('student');
  const dueAt = async () => expectOk(await student.get('home')).deadlines.items[0].at;
  pass(13 * 3600 - 1);
  expect(await dueAt()).toBe(NOW + DAY_MS);
  pass(1);
  expect(await dueAt()).toBe(NOW + 2 * DAY_MS);
  expect(problems).toMatchObject([{ message: 'Only an assignment takes "opens".' }]);
  expect(expectOk(await student.get('courses/A/offline')).pages).toEqual([]);
});

test('the sample campus always has something due, overdue and new', async () => {
  const student = await (await startCampus({ folder: SAMPLE_CONTENT })).signIn('student');
  const { deadlines, announcements } = expectOk(await student.get('home'));
  expect(new Set(deadlines.items.map(({ status }) => status))).toEqual(
    new Set(['overdue', 'todo']),
  );
  expect(announcements.items[0]).toMatchObject({ title: 'The midterm has moved', isNew: true });
});
