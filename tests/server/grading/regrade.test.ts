import { expect, test } from 'vitest';
import { toDocx, word } from '../../support/server/papers';
import { labelsOf, refusal, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from '../study/studying';
import { startClass } from './class';

const [GIFT, YAML] = ['Anatomy/Limb.gift', 'Anatomy/Limb.yaml'];
const files = {
  [GIFT]: `::Nerve::Which nerve supplies deltoid?{=Radial#Well done ~Axillary#No ~Ulnar}

::Bone::Name the bone.{=scaphoid}`,
  [YAML]: "# Set by Dr Mona\nid: quiz\ngrade: 10\nname: '007'",
};
const changesIn = ({ grades }) => grades.map((one) => [one.username, one.before, one.after]).sort();

test('a key is corrected from its report, and a regrade reaches reviews, grades and Study', async () => {
  const site = await startClass(files, ['salma', 'omar', 'nour', 'late']);
  const { admin, salma, take, told, get } = site;
  const review = await take('salma', ['Axillary', 'scaphoid']);
  await take('omar', ['Radial', 'scaphoid']);
  await take('nour', ['Ulnar']);
  const open = await sit(site.late, 'quiz');
  const study = studyOf(salma);
  const today = () => study.get('due', { timeZone: 'UTC' });
  expect(await today()).toMatchObject({ total: 0, awaitsImport: true });
  await study.importAll();
  const { _id: id } = review.data[0].question;
  expect(await study.due()).toEqual([id]);
  expectOk(await salma.post(`reports/reason/${id}`, { reason: 'It is the axillary nerve.' }));

  const [report] = (await get('reports')).reports;
  expect(report).toMatchObject({ quizName: '007', question: { displayKey: 'Radial' } });
  const fields = { closesReportsUpTo: report.latestAt, explanation: 'C5 & C6 <both>' };
  expectOk(await site.correct(id, ['Axillary'], fields));
  expect(await site.read(YAML)).toMatch(
    /^# Set by Dr Mona\n.*'007'.*was:\s+- Radial\s+right:\s+- Axillary/s,
  );
  expect(await site.read(GIFT)).toBe(files[GIFT]);
  expect((await get('reports?state=closed')).reports).toMatchObject([{ outcome: 'corrected' }]);

  const preview = await get('regrades/quiz');
  expect(preview).toMatchObject({
    keys: [{ number: 1, displayBefore: 'Radial', displayAfter: 'Axillary', edit: 'key' }],
    attempts: 4,
  });
  expect(changesIn(preview)).toEqual([
    ['omar', 10, 5],
    ['salma', 5, 10],
  ]);
  expect(expectOk(await salma.get(`attempts/${review._id}`)).grades).toBe(5);

  const tap = () => admin.post('admin/regrades/quiz', { stamp: preview.stamp });
  const taps = (await Promise.all([tap(), tap()])).map(expectOk);
  expect(taps.map(({ students }) => students).sort()).toEqual([0, 2]);

  const regraded = expectOk(await salma.get(`attempts/${review._id}`));
  expect(regraded.grades).toBe(10);
  expect(regraded.data[0].question).toMatchObject({
    verdict: 'correct',
    correctAnswer: 'Axillary',
    displayFeedback: '',
    displayGeneralFeedback: expect.stringContaining('C5 &amp; C6 &lt;both&gt;'),
  });
  expect(labelsOf(regraded.data[0].question)).toEqual(labelsOf(review.data[0].question));
  expect((await open.finish(['Axillary'])).grades).toBe(5);
  expect(expectOk(await salma.get('grades'))[0].grade.text).toBe('10.00');
  await study.importAll('stale');
  expect((await study.get('overview')).grades).toMatchObject([{ grade: 10 }]);
  expect(await study.texts({ only: 'wrong' })).toEqual([]);
  expect(await study.due()).toEqual([]);
  expect(await today()).not.toHaveProperty('awaitsImport');
  await studyOf(site.omar).importAll();
  expect(await studyOf(site.omar).due()).toEqual([id]);

  expect((await told('salma')).map(({ type }) => type).sort()).toEqual([
    'regraded',
    'reportClosed',
  ]);
  expect(await told('omar')).toMatchObject([{ type: 'regraded', from: 10, to: 5, outOf: 10 }]);
  expect(await told('nour')).toEqual([]);

  expectOk(await site.correct(id, ['Radial']));
  expect(await site.read(YAML)).toBe(`${files[YAML]}\n`);
  expect(await site.regrade()).toEqual({ attempts: 4, students: 3 });
});

test('nothing is applied from a stale preview, or written from a stale key', async () => {
  const site = await startClass(files);
  const { admin, get } = site;
  const { _id: id } = (await site.take('salma', ['Axillary'])).data[0].question;
  const open = await sit(site.omar, 'quiz');
  const { version } = (await get(`keys/quiz?question=${id}`)).question;
  expectOk(await site.correct(id, ['Axillary']));
  expectOk(await site.correct(id, ['Axillary'], { version }));
  expect(await site.correct(id, ['Ulnar'], { version })).toMatchObject(
    refusal(409, 'edit_conflict'),
  );
  expect(await site.correct(id, ['Median'])).toMatchObject(refusal(400, 'invalid_key'));

  const apply = ({ stamp }) => admin.post('admin/regrades/quiz', { stamp });
  const first = await get('regrades/quiz');
  await open.finish(['Radial']);
  expect(await apply(first)).toMatchObject(refusal(409, 'preview_stale'));
  const second = await get('regrades/quiz');
  expectOk(await site.correct(id, ['Axillary', 'Ulnar']));
  expect(await apply(second)).toMatchObject(refusal(409, 'preview_stale'));
  expect(await site.told('salma')).toEqual([]);
  expect(changesIn(await get('regrades/quiz'))).toHaveLength(2);
});

test('a key edited in the file is regraded, and a reworded question only on request', async () => {
  const site = await startClass(files);
  const review = await site.take('salma', ['Axillary', 'navicular']);
  const gradeNow = async () => expectOk(await site.salma.get(`attempts/${review._id}`)).grades;
  expectOk(await site.correct(review.data[1].question._id, ['lunate']));
  await site.edit(GIFT, '=scaphoid', '=scaphoid =navicular');
  await site.edit(GIFT, /deltoid.*/, 'the deltoid?{~Ulnar =Axillary ~Radial}');

  expect((await site.get('regrades/quiz')).keys.map(({ edit }) => edit)).toEqual([
    'reworded',
    'key',
  ]);
  await site.regrade();
  expect(await gradeNow()).toBe(5);
  await site.regrade(true);
  const { grades, data } = expectOk(await site.salma.get(`attempts/${review._id}`));
  expect([grades, data[0].question.text]).toEqual([10, 'Which nerve supplies deltoid?']);
  expect(labelsOf(data[0].question)).toEqual(labelsOf(review.data[0].question));

  await site.edit(GIFT, '=Axillary', '=Circumflex');
  expect(await site.get('regrades/quiz?reworded=true')).toMatchObject({
    keys: [{ edit: 'rebuilt' }],
    attempts: 0,
  });
});

test('a quiz with no settings gets a file of them', async () => {
  const site = await startClass({ 'Anatomy/q.txt': 'Which?\nA. One\nB. Two\nANSWER: A' }, [
    'salma',
  ]);
  const { quiz, data } = await (await sit(site.salma, 'Anatomy~q.txt')).finish(['Two']);
  const { _id: id, chosen } = data[0].question;
  const { version } = (await site.get(`keys/${quiz}?question=${id}`)).question;
  expectOk(await site.admin.post(`admin/keys/${quiz}`, { question: id, version, right: [chosen] }));
  expect(changesIn(await site.get(`regrades/${quiz}`))).toEqual([['salma', 0, 1]]);
});

test.each([
  [
    'docx',
    toDocx(
      word.line('Which?', 0),
      word.line('One', 1),
      word.line('Two', 1),
      word.line('Answer: a'),
    ),
  ],
  ['csv', 'Question,A,B,Answer\nWhich?,One,Two,A'],
])(
  'the key of a %s paper is corrected beside it, and the paper is untouched',
  async (type, paper) => {
    const path = `Anatomy/q.${type}`;
    const site = await startClass({ [path]: paper, 'Anatomy/q.yaml': 'id: quiz\ntype: quiz' });
    const { data } = await site.take('salma', ['Two']);
    expectOk(await site.correct(data[0].question._id, ['Two']));
    expect(await site.regrade()).toEqual({ attempts: 1, students: 1 });
    expect(await site.take('omar', ['Two'])).toMatchObject({ grades: 1 });
    expect(await site.read(path)).toBe(String(paper));
  },
);
