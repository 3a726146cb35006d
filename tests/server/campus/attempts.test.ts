import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startCampus, writeFolder } from '../../support/server/campus';
import { BASIC_QUIZ, labelsOf, refusal, RIGHT, sit, stopClock } from '../../support/server/student';

const MINUTE = 60_000;

async function visit(settings = '', questions = BASIC_QUIZ, database?) {
  const site = await startCampus({ files: { 'q.gift': questions, 'q.yaml': settings }, database });
  return { ...site, student: await site.signIn('student') };
}

const newDatabase = () => join(writeFolder(), 'rounds.sqlite');
const questionsOf = ({ data }) => data.map(({ question }) => question);

test("a review gives the scaled grade, each verdict, the key and the author's words", async () => {
  const { student } = await visit('grade: 10');
  const review = await (await sit(student, 'q.gift')).finish(['Radial', 'True']);
  expect(review).toMatchObject({ state: 1, grades: 3.33333, reviewable: true });
  expect(questionsOf(review)).toMatchObject([
    { verdict: 'incorrect', mark: 0, correctAnswer: 'Axillary', displayFeedback: 'secret hint' },
    { verdict: 'correct', mark: 1, displayGeneralFeedback: 'secret note' },
    { verdict: 'unanswered', mark: 0, correctAnswer: 'secret scaphoid' },
  ]);
});

test.each([
  ['', [0, 0, 1, 0], 1],
  ['negativeMarking: true', [-0.5, 0, 1, 0], 0.5],
  ['negativeMarking: 0.25', [-0.5, -0.25, 1, 0], 0.25],
  ['negativeMarking: 1', [-0.5, -1, 1, 0], 0],
])('with %j, two wrong picks, a right one and a blank earn %j', async (setting, marks, grades) => {
  const { student } = await visit(setting, 'A{=a ~%-50%b}\n\nB{=a ~b}\n\nC{T}\n\nD{T}');
  const review = await (await sit(student, 'q.gift')).finish(['b', 'b', 'True']);
  expect(questionsOf(review).map(({ mark }) => mark)).toEqual(marks);
  expect(review.grades).toBe(grades);
});

test('the other types earn partial credit, and essays and descriptions stay out of the total', async () => {
  const { student } = await visit(
    'ignoreCase: true',
    [
      'Read on.',
      'N {#7.4:0.1}',
      'M {~%50%a ~%50%b ~c}',
      'P {=x -> 1 =y -> 2 = -> 3}',
      'E {}',
      'S {=Ulna}',
    ].join('\n\n'),
  );
  const sitting = await sit(student, 'q.gift');
  const review = await sitting.finish([
    undefined,
    '٧٫٤',
    ['a'],
    { x: '1', y: '3' },
    'Because.',
    'ULNA',
  ]);
  expect(review.grades).toBe(3);
  expect(questionsOf(review)).toMatchObject([
    { number: null, verdict: null, maxMark: null },
    { number: '1', verdict: 'correct', correctAnswer: '7.4 ± 0.1' },
    { verdict: 'partial', mark: 0.5 },
    { verdict: 'partial', mark: 0.5, correctAnswer: 'x → 1 y → 2' },
    { verdict: 'manual', mark: null, written: 'Because.' },
    { number: '5', verdict: 'correct' },
  ]);
});

test('a quiz of essays has no grade, which is not a grade of 0', async () => {
  const { student } = await visit('', 'E {}');
  expect((await (await sit(student, 'q.gift')).finish(['Text'])).grades).toBeNull();
});

test('choices are shuffled for each attempt, except where their order matters', async () => {
  const letters = [...'abcdefghijklmnopqrstuvwxy'];
  const block = `=key ${letters.map((letter) => `~${letter}`).join(' ')}`;
  const { student } = await visit('', `Q {${block}}\n\nR {F}\n\nS {~x ~y ~z =None of the above}`);
  const first = await sit(student, 'q.gift');
  const [shuffled, ...fixed] = questionsOf(first.attempt).map(labelsOf);
  expect(fixed).toEqual([
    ['True', 'False'],
    ['x', 'y', 'z', 'None of the above'],
  ]);
  expect(labelsOf(questionsOf(await first.finish())[0])).toEqual(shuffled);
  expect(labelsOf((await sit(student, 'q.gift')).question(1))).not.toEqual(shuffled);
});

test('an author can fix the choices and shuffle the questions, which stay after their description', async () => {
  const numbers = Array.from({ length: 20 }, (_, index) => `N${index}`);
  const { student } = await visit(
    'shuffleChoices: false\nshuffleQuestions: true',
    ['First {~c ~a =b}', 'Case', ...numbers.map((text) => `${text} {=${text}}`)].join('\n\n'),
  );
  const sitting = await sit(student, 'q.gift');
  const [, description, ...rest] = questionsOf(sitting.attempt).map(({ text }) => text);
  expect([labelsOf(sitting.question(1)), description]).toEqual([['c', 'a', 'b'], 'Case']);
  expect(rest).not.toEqual(numbers);
  expect((await sitting.finish(['b', undefined, ...rest])).grades).toBe(21);
});

test.each([
  [{ slot: 9, update: { written: 'x' } }, 'Slot 9 does not exist.'],
  [{ slot: 1, update: { written: 'x' } }, 'Slot 1 is answered with "chosen".'],
  [{ slot: 1, update: { chosen: 'made-up' } }, 'Slot 1 has no such choice.'],
])(
  'the answer %j is refused, and a submit carrying it changes nothing',
  async (bad, userMessage) => {
    const { student } = await visit();
    const { id, reload } = await sit(student, 'q.gift');
    const refused = { status: 400, body: { code: 'invalid_answer', userMessage } };
    expect(await student.post(`attempts/update/${id}`, bad)).toMatchObject(refused);
    const answers = [{ slot: 3, update: { written: 'fine' } }, bad];
    expect(await student.post(`attempts/finish/${id}`, { answers })).toMatchObject(refused);
    expect(await reload()).toMatchObject({ state: 0, data: [{}, {}, { written: null }] });
  },
);

test('an attempt keeps its questions when the file is edited, and the next has the new ones', async () => {
  const database = newDatabase();
  const before = await visit('', 'Old {=a ~b}', database);
  await (await sit(before.student, 'q.gift')).answer(1, 'a');

  const { student } = await visit('', 'New {~a =b}', database);
  const continued = await sit(student, 'q.gift');
  expect(continued.question(1).text).toBe('Old');
  expect((await continued.finish()).grades).toBe(1);
  expect((await sit(student, 'q.gift')).question(1).text).toBe('New');
});

test('an attempt and its picture outlast the deletion of everything', async () => {
  const database = newDatabase();
  const files = { 'A/q.gift': '<img src="p.png"> {T}', 'A/p.png': 'picture' };
  const before = await startCampus({ files, database });
  await sit(await before.signIn('student'), 'A~q.gift');

  const student = await (await startCampus({ database })).signIn('student');
  const sitting = await sit(student, 'A~q.gift');
  const [, ref] = /data-file="(\w+)"/.exec(sitting.question(1).displayText);
  expect((await student.get(`files?ref=${ref}`)).response.body).toBe('picture');
  expect(await sitting.finish(['True'])).toMatchObject({ grades: 1, reviewable: true });
  expect((await student.get('quizzes/A~q.gift')).body).toMatchObject({
    name: 'q',
    refusals: ['This quiz is no longer available.'],
  });
  expect((await student.post('attempts/start', { quiz: 'A~q.gift' })).status).toBe(404);
});

test('making a quiz unavailable lets an open attempt finish, but hides its review', async () => {
  const database = newDatabase();
  await sit((await visit('', BASIC_QUIZ, database)).student, 'q.gift');
  const { student } = await visit('available: false', BASIC_QUIZ, database);
  const review = await (await sit(student, 'q.gift')).finish(RIGHT);
  expect(review).toMatchObject({ grades: 3, reviewable: false, data: [], tookAnswers: true });
});

test('the questions are stored once, however many attempts and restarts use them', async () => {
  const database = newDatabase();
  await (await sit((await visit('', BASIC_QUIZ, database)).student, 'q.gift')).finish();
  const { student, store } = await visit('', BASIC_QUIZ, database);
  await sit(student, 'q.gift');
  expect(await store.selectFrom('campus_quiz_versions').select('id').execute()).toHaveLength(1);
});

test('when time runs out, the attempt is graded on what was saved', async () => {
  const wait = stopClock();
  const { student } = await visit('timeLimitMinutes: 10');
  const sitting = await sit(student, 'q.gift');
  const { deadline, startedAt } = sitting.attempt;
  expect(deadline).toBe(startedAt + 10 * MINUTE);
  await sitting.answer(1, 'Axillary');

  wait(10 * MINUTE + 15_001);
  expect((await student.get('attempts?quiz=q.gift')).body).toMatchObject([
    { state: 1, grades: 1, finishedAt: deadline },
  ]);
  expect(await sitting.answer(2, 'True')).toMatchObject({
    status: 401,
    body: { code: 'attempt_closed', params: { quiz: 'q.gift' } },
  });
});

test.each([
  [15_000, 3],
  [15_001, 0],
])('a submit that arrives %d ms late earns %d', async (lateness, grades) => {
  const wait = stopClock();
  const sitting = await sit((await visit('timeLimitMinutes: 1')).student, 'q.gift');
  wait(MINUTE + lateness);
  expect(await sitting.finish(RIGHT)).toMatchObject({
    grades,
    finishedAt: sitting.attempt.deadline,
  });
});

test('a quiz starts only between its times, and closing cuts the time limit short', async () => {
  const wait = stopClock('2027-03-01T06:59:00Z');
  const { student } = await visit(
    'opens: 2027-03-01 09:00 +02:00\ncloses: 2027-03-01 09:30 +02:00\ntimeLimitMinutes: 60',
  );
  const start = () => student.post('attempts/start', { quiz: 'q.gift' });
  expect((await start()).body).toMatchObject({
    code: 'start_refused',
    userMessage: 'This quiz is not open yet.',
  });
  wait(MINUTE);
  expect((await start()).body.deadline).toBe(Date.parse('2027-03-01T07:30:00Z'));
  wait(31 * MINUTE);
  expect(await start()).toMatchObject(refusal(403, 'start_refused'));
  expect((await student.get('quizzes/q.gift')).body.refusals).toEqual(['This quiz has closed.']);
});

test('the last attempt allowed can be continued, and none follows it', async () => {
  const { student } = await visit('attemptLimit: 1');
  const { id, finish } = await sit(student, 'q.gift');
  expect((await sit(student, 'q.gift')).id).toBe(id);
  await finish();
  for (const path of ['attempts/start', 'attempts/automate']) {
    expect(await student.post(path, { quiz: 'q.gift' })).toMatchObject(
      refusal(403, 'start_refused'),
    );
  }
  expect((await student.get('quizzes/q.gift')).body.refusals).toEqual([
    'You have no attempts left at this quiz.',
  ]);
});

test('a password is needed to start, is never sent, and a wrong one uses no attempt', async () => {
  const { student } = await visit('password: open sesame');
  const start = (password?) => student.post('attempts/start', { quiz: 'q.gift', password });
  const quiz = await student.get('quizzes/q.gift');
  expect(quiz.body.needsPassword).toBe(true);
  expect(quiz.response.body).not.toContain('sesame');
  expect(await start()).toMatchObject(refusal(403, 'quiz_password_needed'));
  expect(await start('Open Sesame')).toMatchObject(refusal(403, 'quiz_password_wrong'));
  expect((await start('open sesame')).body.number).toBe(1);
});

test('a server that stalled past its lock does not undo an answer saved since', async () => {
  const { student, platform } = await visit();
  const { _id, data } = (await student.post('attempts/start', { quiz: 'q.gift' })).body;
  const [older, newer] = data[0].question.choices.map((choice) => ({ chosen: choice._id }));
  await student.post(`attempts/update/${_id}`, { slot: 1, revision: 0, update: newer });

  const account = await platform.signIn('student', 'student');
  const resumed = platform.saveAnswers(account, _id, [{ slot: 1, answer: older, replaces: null }]);
  await expect(resumed).rejects.toMatchObject({ code: 'stale_answer' });
  expect((await student.get(`attempts/${_id}`)).body.data[0]).toMatchObject(newer);
});
