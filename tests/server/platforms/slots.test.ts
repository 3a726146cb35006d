import { describe, expect, test } from 'vitest';
import { answersOf } from '../../support/moodle/portal';
import { marksIn, sitAttempt, slotsIn } from '../../support/moodle/sitting';
import { expectOk } from '../../support/server/test-server';
import { platforms, Quiz } from './platforms';

const codeOf = async (reply) => (await reply).body.code;
const KEY = /C3 to C5|correctChoice/;

describe.each(platforms)('on %s', (_name, start) => {
  test('a Check shows the key of that slot alone, locks it, and cannot be repeated', async () => {
    const { student } = await start();
    const paper = await sitAttempt(student, Quiz.immediate);
    expect(JSON.stringify(paper.attempt)).not.toMatch(KEY);
    const [early, queued] = [paper.commandFor(1, 'check'), paper.updateFor(1, 'Phrenic')];
    expectOk(await paper.save(1, 'Vagus'));
    expect(await codeOf(paper.send('act', early))).toBe('slot_changed');
    const farAhead = { ...paper.commandFor(1, 'check'), step: 2 ** 40 };
    expect(await codeOf(paper.send('act', farAhead))).toBe('slot_changed');

    const twice = await Promise.all([paper.act(1, 'check'), paper.act(1, 'check')]);
    expect(twice.map(({ body }) => body.code)).toEqual([undefined, 'slot_changed']);
    expect(paper.entry(1)).toMatchObject({
      state: 'checked',
      behaviour: { actions: [] },
      question: { verdict: 'incorrect', correctAnswer: 'Phrenic' },
    });
    expect(expectOk(await paper.readSlot(1)).data).toEqual(twice[0].body.data);
    expect(JSON.stringify(expectOk(await paper.read()).data.slice(1))).not.toMatch(KEY);

    expect(await codeOf(paper.save(1, 'Phrenic'))).toBe('slot_closed');
    expect(await codeOf(paper.send('update', queued))).toBe('slot_closed');
    const review = expectOk(await paper.finish([queued, paper.updateFor(3, 'Humerus')]));
    expect(answersOf(review)).toEqual(['Vagus', null, 'Humerus']);
    expect(await codeOf(paper.readSlot(1))).toBe('attempt_closed');
  });

  test('a Check of no answer marks nothing, and does not stand in the way of the next', async () => {
    const paper = await sitAttempt((await start()).student, Quiz.immediate);
    const { body } = await paper.act(3, 'check');
    expect(body.userMessage ?? body.data[0].behaviour.problem).toBeTruthy();
    expect((await paper.check(3, 'Humerus')).question.verdict).toBe('correct');
  });

  test('a checked question stays out of Study until its attempt ends', async () => {
    const { student } = await start();
    const paper = await sitAttempt(student, Quiz.immediate);
    const { _id } = (await paper.check(1, 'Vagus')).question;
    const study = async () => {
      // An import takes a few quizzes at a time.
      for (const begin of ['all', undefined]) await student.post('study/import', { begin });
      return (await student.get(`study/questions/${_id}`)).status;
    };
    expect(await study()).toBe(404);
    expectOk(await paper.finish());
    expect(await study()).toBe(200);
  });

  test('there is no Check and no page to turn in an ordinary quiz', async () => {
    const paper = await sitAttempt((await start()).student, Quiz.short);
    expectOk(await paper.save(1, 'Vagus'));
    expect(await codeOf(paper.act(1, 'check'))).toBe('slot_changed');
    expect(await codeOf(paper.turn(0))).toBe('invalid_request');
    expect(await codeOf(paper.readSlot(4))).toBe('not_found');
    expect(JSON.stringify(expectOk(await paper.readSlot(1)))).not.toMatch(KEY);
  });

  test('a sequential attempt shows one page, and turns it once', async () => {
    const paper = await sitAttempt((await start()).student, Quiz.sequential);
    expect(paper.attempt).toMatchObject({ paging: { page: 0, pageCount: 3 }, data: [{ slot: 1 }] });
    const ahead = { slot: 3, update: { written: 'Humerus' } };
    expect(await codeOf(paper.send('update', ahead))).toBe('slot_closed');
    expect(await codeOf(paper.turn(1))).toBe('invalid_request');

    const unseen = paper.updateFor(1, 'Accessory');
    expectOk(await paper.save(1, 'Vagus'));
    expect(await codeOf(paper.turn(0, [unseen]))).toBe('stale_answer');
    const last = paper.updateFor(1, 'Phrenic');
    for (const reply of [await paper.turn(0, [last]), await paper.turn(0), await paper.read()]) {
      expect(expectOk(reply)).toMatchObject({ paging: { page: 1 }, data: [{ slot: 2 }] });
    }
    expect(await codeOf(paper.readSlot(1))).toBe('slot_closed');
    expect(await codeOf(paper.send('update', unseen))).toBe('slot_closed');
    expectOk(await paper.send('update', last));

    expect(slotsIn(expectOk(await paper.turn(1)))).toEqual([3]);
    expect(await codeOf(paper.turn(2))).toBe('invalid_request');
    expect(expectOk(await paper.finish([unseen, ahead])).grades).toBeCloseTo(6.67, 1);
  });

  test('no other page of a sequential attempt is in Study or the data download', async () => {
    const { student } = await start();
    const first = await sitAttempt(student, Quiz.sequential);
    for (const page of [0, 1]) expectOk(await first.turn(page));
    const { _id } = expectOk(await first.finish()).data.at(-1).question;
    async function elsewhere() {
      for (const begin of ['all', undefined]) await student.post('study/import', { begin });
      const paths = ['users/data', 'study/questions', `study/questions/${_id}`];
      const replies = await Promise.all(paths.map((path) => student.get(path)));
      return replies.map(({ response }) => response.payload);
    }
    expect(await elsewhere()).toEqual(Array(3).fill(expect.stringContaining('upper arm')));

    expectOk(await (await sitAttempt(student, Quiz.sequential)).turn(0));
    expect((await elsewhere()).join()).not.toMatch(/diaphragm|upper arm/);
  });

  test('a retry of a sequential quiz gets its right answers as their pages come', async () => {
    const { student } = await start();
    const first = await sitAttempt(student, Quiz.sequential);
    expectOk(await first.turn(0, [first.updateFor(1, 'Vagus')]));
    expectOk(await first.turn(1));
    expect(marksIn(expectOk(await first.finish([first.updateFor(3, 'Humerus')]))).at(-1)).toBe(1);

    const retry = await sitAttempt(student, Quiz.sequential, 'attempts/automate');
    expect(answersOf(retry.attempt)).toEqual([null]);
    expectOk(await retry.turn(0));
    expect(answersOf(expectOk(await retry.turn(1)))).toEqual(['Humerus']);
  });

  test.each([
    ['immediateFeedback', Quiz.immediate],
    ['sequential', Quiz.sequential],
  ])('a client below level 1 is refused %s on every route', async (rule, quiz) => {
    const { student } = await start();
    const refusal = 'quiz_rule_unsupported';
    expect(expectOk(await student.get(`quizzes/${quiz}`)).unsupportedRules).toEqual([rule]);
    expect(await codeOf(student.post('attempts/start', { quiz }))).toBe(refusal);
    expect(expectOk(await student.get(`attempts?quiz=${quiz}`))).toEqual([]);

    const paper = await sitAttempt(student, quiz);
    const id = paper.attempt._id;
    const replies = [
      student.post('attempts/start', { quiz }),
      student.post('attempts/automate', { quiz }),
      student.get(`attempts/${id}`),
      student.get(`attempts/slot/${id}?slot=1`),
      student.post(`attempts/update/${id}`, paper.updateFor(1, 'Vagus')),
      student.post(`attempts/act/${id}`, paper.commandFor(1, 'check')),
      student.post(`attempts/next/${id}`, { page: 0 }),
      student.post(`attempts/finish/${id}`),
    ];
    expect(await Promise.all(replies.map(codeOf))).toEqual(replies.map(() => refusal));
    expectOk(await paper.finish());
    expectOk(await student.get(`attempts/${id}`));
  });

  test("the quiz's page is told an open attempt's deadline and length", async () => {
    const { student } = await start();
    const { attempt } = await sitAttempt(student, Quiz.timed);
    const [listed] = expectOk(await student.get(`attempts?quiz=${Quiz.timed}`));
    expect(listed.deadline).toBe(attempt.deadline);
    expect(expectOk(await student.get(`quizzes/${Quiz.timed}`)).questionCount).toBe(3);
  });
});
