import { describe, expect, test } from 'vitest';
import { beginAttempt, startMoodle, stopClock, verdictsOf } from '../../support/moodle/portal';
import { MIXED } from '../../support/moodle/questions';
import { ONLY_JUST_AFTER } from '../../support/moodle/quiz-functions';
import { expectOk } from '../../support/server/test-server';

async function finishShort(quiz, version) {
  const server = await startMoodle({ quiz, version });
  const paper = await beginAttempt(server.student);
  const review = expectOk(await paper.finish({ diaphragm: 'Phrenic', mitral: 'True' }));
  const listed = async () => expectOk(await server.student.get('attempts?quiz=1'))[0];
  return { ...server, paper, review, listed };
}

describe.each(['4.1', '4.5'])('on Moodle %s', (version) => {
  test('a mixed quiz has partial marks and a scaled grade', async () => {
    const quiz = { questions: MIXED, grade: 20, feedback: '<p>Well tried.</p>' };
    const paper = await beginAttempt((await startMoodle({ quiz, version })).student);
    const review = expectOk(
      await paper.finish({
        diaphragm: 'Phrenic',
        'upper arm': 'HUMERUS',
        carpal: ['Hamate'],
        pulse: '80',
        deficiency: { Scurvy: 'C', Rickets: 'D' },
        Bile: { 0: 'liver', 1: 'spleen' },
      }),
    );
    expect(review).toMatchObject({ grades: 10, displayFeedback: '<p>Well tried.</p>' });
    expect(review.data.map(({ question: q }) => [q.number, q.type, q.verdict, q.mark])).toEqual([
      [null, 'description', null, null],
      ['2', 'multichoice', 'correct', 1],
      ['3', 'truefalse', 'unanswered', null],
      ['4', 'shortanswer', 'correct', 1],
      ['5', 'multiselect', 'partial', 1],
      ['6', 'numerical', 'incorrect', 0],
      ['7', 'match', 'correct', 2],
      ['8', 'gapselect', 'partial', 0.5],
      ['9', 'essay', 'unanswered', null],
      ['10', 'unsupported', 'unanswered', null],
    ]);
    expect(paper.questionIn(review, 'Bile')).toMatchObject({
      displayText:
        '<p>Bile is made in the <span data-gap="p1"></span> and kept in the <span data-gap="p2"></span>.</p>',
      correctAnswer: 'Bile is made in the [liver] and kept in the [gallbladder].',
    });
  });

  test('an essay that awaits its teacher leaves the attempt without a grade', async () => {
    const paper = await beginAttempt(
      (await startMoodle({ quiz: { questions: MIXED }, version })).student,
    );
    const review = expectOk(await paper.finish({ diaphragm: 'Phrenic', 'knee jerk': 'It kicks.' }));
    expect(review.grades).toBeNull();
    expect(paper.questionIn(review, 'knee jerk').verdict).toBe('manual');
  });

  test('hidden right answers stay hidden', async () => {
    const { review } = await finishShort(
      { reviewrightanswer: 0, reviewgeneralfeedback: 0 },
      version,
    );
    expect(verdictsOf(review)).toEqual(['correct', 'incorrect', 'unanswered']);
    for (const { question } of review.data) {
      expect(question).toMatchObject({
        correctChoices: [],
        correctAnswer: null,
        displayKeySentence: '',
      });
    }
    expect(JSON.stringify(review)).not.toMatch(/Humerus|C3 to C5/);
  });

  test('hidden marks stay hidden, though Moodle sends a grade with the review', async () => {
    const { review, listed } = await finishShort({ reviewmarks: 0, reviewcorrectness: 0 }, version);
    expect([review.grades, (await listed()).grades]).toEqual([null, null]);
    expect(verdictsOf(review)).toEqual([null, null, 'unanswered']);
    expect(review.data.map(({ question }) => question.mark)).toEqual([null, null, null]);
  });
});

test('a quiz without review shows its grade and no questions', async () => {
  const { review, listed } = await finishShort({ reviewattempt: 0 });
  expect(review).toMatchObject({ grades: 3.33, reviewable: false, data: [] });
  expect(await listed()).toMatchObject({ grades: 3.33, reviewable: false });
});

test('a review that is allowed for two minutes is gone after them', async () => {
  const wait = stopClock();
  const quiz = { reviewattempt: ONLY_JUST_AFTER, reviewmarks: ONLY_JUST_AFTER };
  const { student, paper, listed } = await finishShort(quiz);
  expect(await listed()).toMatchObject({ grades: 3.33, reviewable: true });
  wait(121);
  expect(await listed()).toMatchObject({ grades: null, reviewable: false });
  expect(expectOk(await paper.read())).toMatchObject({ grades: null, reviewable: false, data: [] });
  const retry = expectOk(await student.post('attempts/automate', { quiz: '1' }));
  expect(retry.data.map(({ chosen }) => chosen)).toEqual([null, null, null]);
});

test('a closed quiz, which does not tell its options, is still known to bar reviews', async () => {
  const { moodle, listed } = await finishShort({ reviewattempt: ONLY_JUST_AFTER });
  moodle.quizzes[0].timeclose = moodle.now() - 1;
  expect((await listed()).reviewable).toBe(false);
});

test("a teacher does not get a student's attempt as their own", async () => {
  const { moodle, signIn } = await finishShort({});
  moodle.users.other.isTeacher = true;
  expect((await (await signIn('other')).get('attempts/1')).body.code).toBe('attempt_refused');
});

test('on Moodle 5, an attempt made in advance is not listed, and one not yet marked is finished', async () => {
  const { student, moodle, listed } = await finishShort({}, '5.0');
  Object.assign(moodle.attempts[0], { state: 'submitted', sumgrades: null });
  expect(await listed()).toMatchObject({ status: 'finished', grades: null });
  moodle.attempts[0].state = 'notstarted';
  expect(expectOk(await student.get('attempts?quiz=1'))).toEqual([]);
});
