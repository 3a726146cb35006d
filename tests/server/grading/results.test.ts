import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { refusal, sit, stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { startClass } from './class';

const files = {
  'Anatomy/Limb.gift': `Which nerve supplies deltoid?{=Axillary ~Radial ~Ulnar}

Name the bone.{=scaphoid}

Describe the knee jerk.{}`,
  'Anatomy/Limb.yaml': 'id: quiz\ngrade: 12\ntimeLimitMinutes: 10',
};

test('results count highest grades and first answers, and export text as text', async () => {
  const wait = stopClock();
  const site = await startClass(files, ['007', '=1+1', 'أميرة', 'gone']);
  await site.take('007', ['Radial', '=HYPERLINK("x")']);
  wait(1000);
  await site.take('007', ['Axillary', 'scaphoid']);
  await site.take('=1+1', ['Axillary', '<b>_x0041_']);
  await site.take('أميرة', ['Axillary', 'scaphoid']);
  await sit(site.gone, 'quiz');
  wait(11 * 60_000);

  expect(await site.get('results')).toMatchObject([{ students: 4, mean: 7.5, essaysWaiting: 5 }]);
  const { students, questions, openAttempts } = await site.get('results/quiz');
  expect(openAttempts).toBe(0);
  expect(students[0]).toMatchObject({ username: '007', attempts: 2, grade: 12, firstGrade: 0 });
  expect(questions[0]).toMatchObject({
    students: 4,
    facility: 0.5,
    blank: 0.25,
    answers: [
      { displayLabel: 'Axillary', share: 0.5, isRight: true },
      { displayLabel: 'Radial', share: 0.25, isRight: false },
      { displayLabel: 'Ulnar', share: 0, isRight: false },
    ],
  });
  expect(questions[1].answers.map((one) => one.displayLabel)).toContain('&lt;b&gt;_x0041_');

  const { address } = expectOk(await site.admin.post('admin/workbook/quiz', {}));
  const { rawPayload } = await site.app.inject(address);
  const [grades, , answers] = (await readWorkbook(rawPayload)).map(({ data }) => data);
  const cells = Object.fromEntries(grades.slice(1).map((row) => [row[0], [row[3], row[9]]]));
  expect(cells).toEqual({ '007': [12, 1], '=1+1': [6, 1], أميرة: [12, 1], gone: [0, 0] });
  expect(answers).toContainEqual(['Q2', '=HYPERLINK("x")', 'No', 0.25]);
  const xml = Object.values(unzipSync(rawPayload)).map((file) => strFromU8(file));
  expect(xml.join()).not.toMatch(/<f[ >]/);
  expect(xml.join()).toContain('_x005F_x0041_');

  const ref = JSON.stringify({ results: 'quiz', language: 'en' });
  const own = expectOk(await site.gone.post('files/address', { ref })).address.split('?')[1];
  expect(await site.as().get(`admin/workbooks/a?${own}`)).toMatchObject(
    refusal(403, 'admins_only'),
  );
});

test('an essay counts once it is marked, and its student is told once', async () => {
  const site = await startClass(files);
  const { admin, salma, get } = site;
  const review = await site.take('salma', ['Axillary', 'scaphoid', 'A stretch <reflex>.']);
  const skipped = await site.take('omar', ['Axillary', 'scaphoid']);
  const queue = await get('essays/quiz');
  expect(queue).toMatchObject({
    total: 1,
    essays: [{ username: 'salma', written: 'A stretch <reflex>.', maxMark: 1, mark: null }],
    blanks: [{ attempt: skipped._id, slot: 3 }],
  });

  const mark = (fields) => {
    const given = { attempt: review._id, slot: 3, mark: 0.5, comment: 'L3 <L4>', markedAt: null };
    return admin.post('admin/essays/quiz', { marks: [{ ...given, ...fields }] });
  };
  expect(await mark({ mark: 2 })).toMatchObject(refusal(400, 'invalid_request'));
  expect(await mark({ slot: 1 })).toMatchObject(refusal(404, 'not_found'));
  (await Promise.all([mark({}), mark({})])).forEach(expectOk);
  expect(await mark({ mark: 1 })).toMatchObject(refusal(409, 'edit_conflict'));
  expect(await site.told('salma')).toMatchObject([{ type: 'essayMarked', attempt: review._id }]);

  const marked = expectOk(await salma.get(`attempts/${review._id}`));
  expect(marked.grades).toBe(10);
  expect(marked.data[2].question).toMatchObject({
    verdict: 'partial',
    mark: 0.5,
    maxMark: 1,
    displayFeedback: expect.stringContaining('L3 &lt;L4&gt;'),
  });

  expectOk(await mark({ attempt: skipped._id, mark: 0, comment: '' }));
  expect(expectOk(await site.omar.get(`attempts/${skipped._id}`)).grades).toBe(8);
  expect(await get('essays/quiz')).toMatchObject({ total: 0, blanks: [] });
  const { essays } = await get('essays/quiz?state=marked');
  const { markedAt } = essays.find(({ username }) => username === 'salma');
  expectOk(await mark({ mark: 1, markedAt }));

  expectOk(await site.correct(review.data[0].question._id, ['Radial']));
  await site.regrade();
  expect(expectOk(await salma.get(`attempts/${review._id}`)).grades).toBe(8);
});

test('a quiz of essays alone is marked out of them', async () => {
  const essays = { 'A/q.gift': 'One?{}\n\nTwo?{}', 'A/q.yaml': 'id: quiz' };
  const site = await startClass(essays, ['salma']);
  const { _id: attempt, grades } = await site.take('salma', ['Yes', 'No']);
  const marks = [1, 0.5].map((mark, at) => ({
    attempt,
    slot: at + 1,
    mark,
    comment: '',
    markedAt: null,
  }));
  expectOk(await site.admin.post('admin/essays/quiz', { marks }));
  expect([grades, expectOk(await site.salma.get(`attempts/${attempt}`)).grades]).toEqual([
    null,
    1.5,
  ]);
});
