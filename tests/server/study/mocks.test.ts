import { expect, test } from 'vitest';
import { beginAttempt, labelled, stopClock } from '../../support/moodle/portal';
import { startCampus } from '../../support/server/campus';
import { BASIC_QUIZ, labelsOf, refusal, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { afterShortQuiz, CAIRO, onMoodlesPages, studyOf } from './studying';

const CHEST = `
A man of 60 has chest pain.

Which artery is most often blocked? {=Anterior descending ~Circumflex ~%50%A coronary}

Describe his care. {####Aspirin first.}
`;

/** A student who has reviewed two quizzes, and got every marked question right. */
async function onCampus() {
  const wait = stopClock();
  const files = { 'Anatomy/Limb.gift': BASIC_QUIZ, 'Anatomy/Chest.gift': CHEST };
  const site = await startCampus({ files });
  const student = await site.signIn('student');
  await (await sit(student, 'Anatomy~Limb.gift')).finish(['Axillary', 'True', 'secret scaphoid']);
  await (await sit(student, 'Anatomy~Chest.gift')).finish([undefined, 'Anterior descending']);
  const study = studyOf(student);
  await study.importAll();
  return { ...site, student, study, wait };
}

async function beginMock(student, fields = {}) {
  const request = { scope: {}, count: 4, minutes: 10, timeZone: CAIRO, ...fields };
  const mock = expectOk(await student.post('study/mocks', request));
  const entryOf = (words, from = mock) =>
    from.data.find(({ question }) => question.text.includes(words));
  function answer(words, given) {
    const { slot, question } = entryOf(words);
    const { choices } = question;
    return {
      slot,
      update: choices.length ? { chosen: labelled(choices, given) } : { written: given },
    };
  }
  return {
    mock,
    entryOf,
    read: async () => expectOk(await student.get(`attempts/${mock._id}`)),
    save: (words, given, more = {}) =>
      student.post(`attempts/update/${mock._id}`, { ...answer(words, given), ...more }),
    finish: async (given = {}, more = {}) => {
      const answers = Object.entries(given).map((pair) => answer(...pair));
      return expectOk(await student.post(`attempts/finish/${mock._id}`, { answers, ...more }));
    },
  };
}

const textsOf = ({ data }) => data.map(({ question }) => question.text);

test('a mock reveals nothing until it ends, is marked by topic and time, and uses no attempt', async () => {
  const { student, study, wait } = await onCampus();
  const { mock, entryOf, read, save, finish } = await beginMock(student, { requestId: 'tap' });

  expect(JSON.stringify(mock)).not.toMatch(/secret|correct|verdict|choiceReviews/i);
  expect(mock.data.map(({ chosen, written }) => chosen ?? written)).toEqual(Array(5).fill(null));
  expect(mock.deadline - mock.startedAt).toBe(600_000);
  // The essay is left out, and the case stands above its question and no other.
  expect(textsOf(mock).slice(3)).toEqual([
    'A man of 60 has chest pain.',
    'Which artery is most often blocked?',
  ]);
  expect(mock.data.map(({ question }) => question.number)).toEqual(['1', '2', '3', null, '4']);
  expect((await beginMock(student, { requestId: 'tap' })).mock._id).toBe(mock._id);

  expectOk(await save('deltoid', 'Radial'));
  const { _id: caseId } = entryOf('A man of 60').question;
  const highlight = { add: ['pain 1'], remove: [] };
  expectOk(await student.post(`annotations/${encodeURIComponent(caseId)}/highlights`, highlight));
  const again = await read();
  expect(entryOf('A man of 60', again).question.highlights.words).toEqual(['pain 1']);
  const layouts = ({ data }) => data.map(({ question }) => labelsOf(question));
  expect(layouts(again)).toEqual(layouts(mock));
  expect(entryOf('deltoid', again).revision).toBe(1);
  expect(await study.rows()).toHaveLength(5);

  const times = (clock, times) => student.post(`study/mocks/times/${mock._id}`, { clock, times });
  expectOk(await times('phone', [3000, 2000, 1000, 9000]));
  expectOk(await times('phone', [1000]));
  expectOk(await times('laptop', [0, 0, 0, 500]));
  wait(60);
  const given = { carpal: 'True', 'Name the bone': 'Secret Scaphoid ', artery: 'A coronary' };
  const review = await finish(given);
  expect(review).toMatchObject({ grades: 2.5, maxGrade: 4, reviewIsLasting: false });
  expect(entryOf('deltoid', review).question).toMatchObject({
    verdict: 'incorrect',
    correctAnswer: 'Axillary',
    displayFeedback: 'secret hint',
  });
  expect(await study.get(`mocks/${mock._id}`)).toMatchObject({
    times: [3000, 2000, 1000, 9500],
    topics: [
      { quizName: 'Limb', questions: 3, grade: 2, maxGrade: 3, timeSpent: 6000 },
      { quizName: 'Chest', questions: 1, grade: 0.5, maxGrade: 1, timeSpent: 9500 },
    ],
  });
  expect(await study.get('mocks')).toMatchObject([
    { number: 1, grade: 2.5, maxGrade: 4, answered: 4, courses: ['Anatomy'] },
  ]);
  expect(expectOk(await student.get('attempts?quiz=Anatomy~Limb.gift'))).toHaveLength(1);
  expect((await study.get('overview')).grades).toHaveLength(2);

  wait(86_400);
  const missed = ['deltoid', 'artery'].map((words) => entryOf(words).question._id);
  expect(await study.due()).toEqual(expect.arrayContaining(missed));
  expect(await study.due()).not.toContain(entryOf('carpal').question._id);

  const mistakes = { scope: { attempt: mock._id, only: ['wrong'] }, count: 10 };
  const drawn = expectOk(await student.post('study/scope/draw', mistakes));
  expect(drawn.toSorted()).toEqual(missed.toSorted());

  // Practice is counted apart from the mock.
  await study.send(study.review(missed[0], true), study.review(missed[1], false));
  const history = await study.get('history', { timeZone: CAIRO });
  expect(history).toMatchObject({
    right: 1,
    wrong: 1,
    courses: [{ courseName: 'Anatomy', right: 1, wrong: 1 }],
  });
  expect(history.days.slice(-2)).toEqual([
    { date: '2027-03-01', right: 0, wrong: 0 },
    { date: '2027-03-02', right: 1, wrong: 1 },
  ]);
});

test("a mock keeps an attempt's rules on revisions and on its deadline", async () => {
  const { student, study, wait } = await onCampus();
  const { mock, entryOf, read, save, finish } = await beginMock(student, { count: 8 });
  expect(mock.deadline - mock.startedAt).toBe(300_000);

  const first = { revision: 0, writeId: 'phone' };
  expect(expectOk(await save('deltoid', 'Radial', first)).revision).toBe(1);
  expect(expectOk(await save('deltoid', 'Radial', first)).revision).toBe(1);
  expect(await save('deltoid', 'Ulnar', { revision: 0 })).toMatchObject(
    refusal(409, 'stale_answer'),
  );
  for (const wrong of [{ update: { chosen: 'none' } }, { slot: 7 }]) {
    expect(await save('deltoid', 'Ulnar', wrong)).toMatchObject(refusal(400, 'invalid_answer'));
  }
  expect(await finish({}, { isTimeUp: true })).toMatchObject({ status: 'inProgress' });

  // An answer that was given with no network arrives an hour late.
  wait(3900);
  expect(await study.get('mocks')).toMatchObject([{ finishedAt: null, isOverdue: true }]);
  expectOk(await save('carpal', 'True'));
  wait(86_400);
  expect(await study.get('mocks')).toMatchObject([
    { finishedAt: mock.deadline, grade: 1, maxGrade: 4 },
  ]);
  expect(await study.due()).toContain(entryOf('deltoid').question._id);
  expect(await save('deltoid', 'Axillary')).toMatchObject(refusal(401, 'attempt_closed'));
  expect(await finish({ deltoid: 'Axillary' })).toMatchObject({ grades: 1 });
  expect(entryOf('deltoid', await read()).question.verdict).toBe('incorrect');

  const second = await beginMock(student);
  wait(3900);
  expect(await second.finish({ deltoid: 'Axillary' }, { isTimeUp: true })).toMatchObject({
    grades: 1,
    finishedAt: second.mock.deadline,
  });

  const none = { scope: { search: 'Describe' }, count: 5, minutes: 5, timeZone: CAIRO };
  expect(await student.post('study/mocks', none)).toMatchObject(refusal(404, 'nothing_to_ask'));
});

test("a real attempt takes its quiz's questions out of a mock, and out of its score", async () => {
  const { student, study } = await onCampus();
  const { mock, read, save, finish } = await beginMock(student);
  const real = await sit(student, 'Anatomy~Limb.gift');

  expect(await read()).toMatchObject({ data: { length: 2 }, mock: { withheld: 3 } });
  expectOk(await save('deltoid', 'Axillary'));
  const review = await finish({ artery: 'Circumflex' });
  expect(review).toMatchObject({ grades: 0, maxGrade: 1, mock: { withheld: 3 } });
  const lists = [await study.get('mocks'), await study.get(`mocks/${mock._id}`)];
  expect(lists[0]).toMatchObject([{ grade: 0, maxGrade: 1 }]);
  expect(JSON.stringify([review, lists])).not.toMatch(/deltoid|Axillary|secret/);
  expect(textsOf((await beginMock(student)).mock)).toHaveLength(2);

  await real.finish();
  expect(await read()).toMatchObject({ grades: 1, maxGrade: 4, mock: { withheld: 0 } });
});

test('on Moodle, a mock follows attempts begun there and reviews that close', async () => {
  const wait = stopClock();
  const quiz = { timeclose: Date.now() / 1000 + 3600, reviewattempt: 0x11100 };
  const { student, moodle, study } = await afterShortQuiz({ quiz });
  const { mock, read, finish } = await beginMock(student, { count: 3 });
  expect(mock.mock).toMatchObject({ withheld: 0, isLasting: false });

  const real = onMoodlesPages(moodle);
  expect(await read()).toMatchObject({ data: [], mock: { withheld: 3 } });
  real.finish();
  const review = await finish({ diaphragm: 'Phrenic', mitral: 'True', 'upper arm': 'humerus' });
  expect(review).toMatchObject({ grades: 2, maxGrade: 3, data: { length: 3 } });
  expect(expectOk(await student.get('users/data')).records.mock_questions).toEqual([]);

  wait(3601);
  expect(await read()).toMatchObject({ grades: 2, reviewable: false, data: [] });
  expect(await study.get('mocks')).toMatchObject([{ grade: 2, maxGrade: 3 }]);
});

test('while Moodle is down a mock can be sat and handed in, and its keys wait', async () => {
  const { student, moodle } = await afterShortQuiz();
  const { read, save, finish } = await beginMock(student, { count: 3 });
  const { mod_quiz_get_quizzes_by_courses: working } = moodle.functions;
  moodle.functions.mod_quiz_get_quizzes_by_courses = () => 'Database error';

  expectOk(await save('diaphragm', 'Phrenic'));
  expect(await read()).toMatchObject({ data: { length: 3 }, mock: { isLasting: true } });
  expect(await finish({ mitral: 'False' })).toMatchObject({
    status: 'finished',
    tookAnswers: true,
    grades: null,
    data: [],
    mock: { isUnchecked: true },
  });

  moodle.functions.mod_quiz_get_quizzes_by_courses = working;
  expect(await read()).toMatchObject({ grades: 2, maxGrade: 3 });
  await beginAttempt(student);
  expect((await read()).data).toEqual([]);
});
