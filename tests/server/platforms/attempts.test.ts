import { describe, expect, test } from 'vitest';
import { answersOf, beginAttempt, stopClock } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';
import { platforms, Quiz } from './platforms';

describe.each(platforms)('an attempt on %s', (_name, start) => {
  test('is answered, picked up again, submitted and reviewed', async () => {
    const { student } = await start();
    const paper = await beginAttempt(student, Quiz.short);
    expectOk(await paper.save('diaphragm', 'Vagus'));
    expectOk(await paper.save('diaphragm', 'Phrenic'));
    expectOk(await paper.save('mitral', 'True'));

    const resumed = (await beginAttempt(student, Quiz.short)).attempt;
    expect(resumed._id).toBe(paper.attempt._id);
    expect(answersOf(resumed)).toEqual(['Phrenic', 'True', null]);
    expect(JSON.stringify(resumed)).not.toMatch(/Humerus|C3 to C5|correct/i);

    const review = expectOk(await paper.finish({ 'upper arm': 'Humerus' }));
    expect(review).toMatchObject({ status: 'finished', reviewable: true });
    expect(review.grades).toBeCloseTo(6.67);
    expect(review.data.map(({ question }) => question)).toMatchObject([
      { verdict: 'correct', mark: 1, correctAnswer: 'Phrenic' },
      { verdict: 'incorrect', mark: 0, correctAnswer: 'False' },
      { verdict: 'correct', mark: 1, correctAnswer: 'Humerus' },
    ]);
    expect(review.data[0].question.displayGeneralFeedback).toContain('C3 to C5');
    expect(expectOk(await student.get(`attempts?quiz=${Quiz.short}`))).toMatchObject([
      { _id: review._id, number: 1, state: 1, grades: review.grades },
    ]);
  });

  test('grades the blanks that the student sees as blanks', async () => {
    const paper = await beginAttempt((await start()).student, Quiz.short);
    expectOk(await paper.save('diaphragm', 'Phrenic'));
    expectOk(await paper.save('mitral', 'False'));
    expectOk(await paper.save('upper arm', 'Humerus'));
    expectOk(await paper.save('mitral', null));
    expect(answersOf(expectOk(await paper.read()))).toEqual(['Phrenic', null, 'Humerus']);

    const review = expectOk(await paper.finish({ diaphragm: null, mitral: null, 'upper arm': '' }));
    expect(review.grades).toBe(0);
    expect(answersOf(review)).toEqual([null, null, null]);
    expect(review.data.map(({ question }) => question.verdict)).toEqual(
      Array(3).fill('unanswered'),
    );
  });

  test('marks several answers, numbers, matches and essays', async () => {
    const paper = await beginAttempt((await start()).student, Quiz.mixed);
    const essay = 'Tap the tendon & watch.\n\nIt takes <50 ms.';
    const review = expectOk(
      await paper.finish({
        carpal: ['Lunate'],
        pulse: '40',
        deficiency: { Scurvy: 'C', Rickets: 'K' },
        'knee jerk': essay,
      }),
    );
    const carpals = paper.questionIn(review, 'carpal');
    expect(carpals).toMatchObject({ type: 'multiselect', verdict: 'partial' });
    expect(carpals.correctChoices.toSorted()).toEqual(
      paper.answer('carpal', ['Lunate', 'Hamate']).update.selected.toSorted(),
    );
    expect(paper.questionIn(review, 'pulse')).toMatchObject({ verdict: 'correct' });
    expect(paper.questionIn(review, 'deficiency')).toMatchObject({
      verdict: 'partial',
      key: paper.answer('deficiency', { Scurvy: 'C', Rickets: 'D' }).update,
    });
    expect(paper.questionIn(review, 'knee jerk')).toMatchObject({
      verdict: 'manual',
      written: essay,
    });
  });

  test('refuses an answer that does not fit, and keeps the one it had', async () => {
    const { student } = await start();
    const paper = await beginAttempt(student, Quiz.short);
    expectOk(await paper.save('diaphragm', 'Vagus'));
    for (const body of [
      { slot: 1, update: { chosen: '9' } },
      { slot: 1, update: { written: 'Phrenic' } },
      { slot: 4, update: { chosen: null } },
    ]) {
      const reply = await student.post(`attempts/update/${paper.attempt._id}`, body);
      expect(reply.body.code).toBe('invalid_answer');
    }
    expect(answersOf(expectOk(await paper.read()))[0]).toBe('Vagus');
  });

  test('cannot be changed once submitted, and can be submitted twice', async () => {
    const paper = await beginAttempt((await start()).student, Quiz.short);
    const first = expectOk(await paper.finish({ diaphragm: 'Vagus' }));
    expect((await paper.save('diaphragm', 'Phrenic')).body).toMatchObject({
      code: 'attempt_closed',
      params: { quiz: Quiz.short },
    });
    expect(expectOk(await paper.finish({ diaphragm: 'Phrenic' }))).toEqual(first);
  });

  test("is nobody else's to read, change or submit", async () => {
    const { student, signIn } = await start();
    const paper = await beginAttempt(student, Quiz.short);
    const other = await signIn('other');
    const { _id } = paper.attempt;
    const replies = [
      await other.get(`attempts/${_id}`),
      await other.post(`attempts/update/${_id}`, paper.answer('mitral', 'True')),
      await other.post(`attempts/finish/${_id}`),
      await other.get('attempts/999'),
      await other.get('attempts/x'),
    ];
    expect(replies.map(({ body }) => body.code)).toEqual(Array(5).fill('attempt_refused'));
    expect(expectOk(await paper.read()).status).toBe('inProgress');
  });

  test('has questions and choices that are the same for another student', async () => {
    const { student, signIn } = await start();
    const identities = ({ attempt }) =>
      attempt.data.map(({ question }) => [question._id, question.choices]);
    expect(identities(await beginAttempt(await signIn('other'), Quiz.short))).toEqual(
      identities(await beginAttempt(student, Quiz.short)),
    );
  });

  test('carries the right answers over when mistakes are retried', async () => {
    const { student } = await start();
    const paper = await beginAttempt(student, Quiz.short);
    expectOk(await paper.finish({ diaphragm: 'Phrenic', mitral: 'True', 'upper arm': 'Humerus' }));
    const retry = expectOk(await student.post('attempts/automate', { quiz: Quiz.short }));
    expect(retry).toMatchObject({ number: 2, status: 'inProgress' });
    expect(answersOf(retry)).toEqual(['Phrenic', null, 'Humerus']);
  });

  test('grades a submission that was sent as the countdown reached zero', async () => {
    const wait = stopClock();
    const paper = await beginAttempt((await start()).student, Quiz.timed);
    expect(paper.attempt.deadline - paper.attempt.serverTime).toBe(600_000);
    wait(602);
    expect(answersOf(expectOk(await paper.finish({ mitral: 'False' })))).toEqual([
      null,
      'False',
      null,
    ]);
  });

  test('ends with its saved answers when the student comes back too late', async () => {
    const wait = stopClock();
    const { student } = await start();
    const paper = await beginAttempt(student, Quiz.timed);
    expectOk(await paper.save('diaphragm', 'Phrenic'));
    wait(900);
    expect(expectOk(await student.get(`attempts?quiz=${Quiz.timed}`))[0].status).toBe('finished');
    expect((await paper.save('mitral', 'False')).body.code).toBe('attempt_closed');
    expect(answersOf(expectOk(await paper.finish({ mitral: 'False' })))).toEqual([
      'Phrenic',
      null,
      null,
    ]);
  });

  test('is refused past the limit and after closing, with the reason', async () => {
    const { student } = await start();
    expectOk(await (await beginAttempt(student, Quiz.once)).finish());
    for (const quiz of [Quiz.once, Quiz.closed]) {
      const { refusals } = expectOk(await student.get(`quizzes/${quiz}`));
      expect(refusals).toHaveLength(1);
      expect((await student.post('attempts/start', { quiz })).body).toMatchObject({
        code: 'start_refused',
        userMessage: refusals[0],
      });
    }
  });

  test("needs the quiz's password to start, and then no more", async () => {
    const { student } = await start();
    const begin = (password) => student.post('attempts/start', { quiz: Quiz.locked, password });
    expect(expectOk(await student.get(`quizzes/${Quiz.locked}`)).needsPassword).toBe(true);
    expect((await begin()).body.code).toBe('quiz_password_needed');
    expect((await begin('vein')).body.code).toBe('quiz_password_wrong');
    const paper = await beginAttempt(student, Quiz.locked, 'aorta');
    expectOk(await paper.save('diaphragm', 'Phrenic'));
    expect(expectOk(await begin())._id).toBe(paper.attempt._id);
    expect(expectOk(await paper.finish())).toMatchObject({ number: 1, status: 'finished' });
  });
});
