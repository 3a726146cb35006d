import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startCampus, writeFolder } from '../../support/server/campus';
import { BASIC_QUIZ, refusal, RIGHT, sit } from '../../support/server/student';

const files = { 'q.gift': BASIC_QUIZ };
const RETRY = { path: 'attempts/automate' };

async function visit(options = {}) {
  const site = await startCampus({ files, users: ['student', 'other'], ...options });
  const student = await site.signIn('student');
  return { ...site, student, sitting: await sit(student, 'q.gift') };
}

test('nothing sent during an attempt holds a key, even after an earlier review', async () => {
  const { student, sitting } = await visit();
  await sitting.finish();
  const second = await sit(student, 'q.gift');
  const replies = [
    await second.answer(1, 'Axillary'),
    await student.post('attempts/start', { quiz: 'q.gift' }),
    await student.post('attempts/automate', { quiz: 'q.gift' }),
    ...(await Promise.all(
      [`attempts/${second.id}`, 'attempts?quiz=q.gift', 'quizzes/q.gift', 'sections?course=~'].map(
        (path) => student.get(path),
      ),
    )),
  ];
  for (const { status, response } of replies) {
    expect(status).toBe(200);
    expect(response.body).not.toMatch(/secret|correct|verdict|credit|feedback|"mark"/i);
  }
});

test('an open attempt looks the same whichever answers are right', async () => {
  const shown = [];
  for (const text of ['Q {=a ~b ~c}\n\nR {T}\n\nS {=x}', 'Q {=c ~b ~a}\n\nR {F}\n\nS {=y}']) {
    const { sitting } = await visit({ files: { 'q.gift': text } });
    shown.push(sitting.attempt.data.map(({ question }) => ({ ...question, choiceLayout: null })));
  }
  expect(shown[0]).toEqual(shown[1]);
});

test('a repeated write is harmless, and a stale one is refused with the answer that stands', async () => {
  const { sitting } = await visit();
  const first = { revision: 0, writeId: 'phone-1' };
  expect((await sitting.answer(3, 'one', first)).body).toEqual({ slot: 3, revision: 1 });
  expect((await sitting.answer(3, 'one', first)).body).toEqual({ slot: 3, revision: 1 });
  expect((await sitting.answer(3, 'two', { revision: 1, writeId: 'laptop-1' })).body.revision).toBe(
    2,
  );

  const conflicts = [{ slot: 3, revision: 2, writeId: 'laptop-1', answer: { written: 'two' } }];
  expect(await sitting.answer(3, 'one', first)).toMatchObject({
    status: 409,
    body: { code: 'stale_answer', params: { conflicts } },
  });
  expect((await sitting.answer(3, 'two', { revision: 0, writeId: 'phone-2' })).body.revision).toBe(
    2,
  );
  expect((await sitting.reload()).data[2]).toMatchObject({ written: 'two', revision: 2 });
});

test('of two devices writing at once, one wins and the other is told', async () => {
  const { sitting } = await visit();
  const words = ['phone', 'laptop'];
  const replies = await Promise.all(
    words.map((word) => sitting.answer(3, word, { revision: 0, writeId: word })),
  );
  const statuses = replies.map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409]);
  expect((await sitting.reload()).data[2].written).toBe(words[statuses.indexOf(200)]);
});

test('an answer can be cleared, and any text is kept as it was typed', async () => {
  const { student, sitting } = await visit();
  const text = ' <b>"عظم"</b> \0 👩‍⚕️\n';
  await sitting.answer(1, 'Radial');
  await sitting.answer(3, text);
  await student.post(`attempts/update/${sitting.id}`, { slot: 1, update: { chosen: null } });
  expect((await sitting.reload()).data).toMatchObject([
    { chosen: null, revision: 2 },
    {},
    { written: text },
  ]);
});

test('a submit that carries a stale answer leaves the attempt open', async () => {
  const { student, sitting } = await visit();
  await sitting.answer(3, 'newer');
  const answers = [{ slot: 3, update: { written: 'older' }, revision: 0 }];
  expect(await student.post(`attempts/finish/${sitting.id}`, { answers })).toMatchObject(
    refusal(409, 'stale_answer'),
  );
  expect((await sitting.reload()).state).toBe(0);
});

test('starting and finishing are safe to repeat, even all at once', async () => {
  const { student, sitting } = await visit();
  const [review, twin] = await Promise.all([sitting.finish(RIGHT), sitting.finish(RIGHT)]);
  expect(twin).toEqual(review);
  expect(await sitting.finish(['Radial'])).toEqual(review);

  await Promise.all(Array.from({ length: 5 }, () => sit(student, 'q.gift')));
  expect((await student.get('attempts?quiz=q.gift')).body).toMatchObject([
    { number: 1, state: 1, grades: 3 },
    { number: 2, state: 0, grades: null },
  ]);
});

test('a write to a finished attempt is told that it has ended, whatever its revision', async () => {
  const { sitting } = await visit();
  await sitting.finish(RIGHT);
  for (const revision of [undefined, 0, 1]) {
    expect(await sitting.answer(1, 'Radial', { revision })).toMatchObject(
      refusal(401, 'attempt_closed'),
    );
  }
});

test('the session, answers, order of choices and reviews all survive a restart', async () => {
  const database = join(writeFolder(), 'rounds.sqlite');
  const before = await visit({ database });
  const review = await before.sitting.finish(RIGHT);
  const open = await sit(before.student, 'q.gift');
  await open.answer(1, 'Ulnar');
  const { data } = await open.reload();
  await before.app.close();
  await before.store.destroy();

  const student = (await startCampus({ files, database })).as(before.student.token);
  expect((await student.get(`attempts/${review._id}`)).body).toEqual(review);
  expect((await student.get(`attempts/${open.id}`)).body.data).toEqual(data);
});

test("retrying mistakes keeps the student's own right answers, and submits nothing", async () => {
  const { student, sitting, signIn } = await visit();
  await sitting.finish(['Axillary', 'False', 'secret scaphoid']);
  const retry = await sit(student, 'q.gift', RETRY);
  expect(retry.attempt).toMatchObject({
    number: 2,
    state: 0,
    data: [retry.updateFor(1, 'Axillary'), { chosen: null }, { written: 'secret scaphoid' }],
  });

  await retry.answer(1, 'Ulnar');
  expect((await sit(student, 'q.gift', RETRY)).attempt.data[0]).toMatchObject(
    retry.updateFor(1, 'Ulnar'),
  );
  const { attempt } = await sit(await signIn('other'), 'q.gift', RETRY);
  expect(attempt.data).toMatchObject([{ chosen: null }, { chosen: null }, { written: null }]);
});

test('a countdown cannot end an attempt that has time left, though the student can', async () => {
  const { student, sitting } = await visit();
  const finish = async (body) => (await student.post(`attempts/finish/${sitting.id}`, body)).body;
  expect(await finish({ isTimeUp: true })).toMatchObject({ status: 'inProgress' });
  expect(await finish({})).toMatchObject({ status: 'finished' });
});
