import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { sit, stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { studyOf } from './studying';

const NERVE = 'Which nerve supplies deltoid?';
const EAR = "Ménière's disease affects 100% of which organ?";
const ARABIC = 'أَيْنَ يَقَعُ الشِّرْيَانُ الأَبْهَرُ؟';
const files = {
  'Anatomy/course.yaml': 'id: anatomy\nname: Anatomy',
  'Anatomy/Limb.yaml': 'id: limb\ngrade: 10',
  'Anatomy/Limb.gift': `A man falls on his shoulder.\n\n${NERVE} {=Axillary ~Radial}\n\n${ARABIC} {=الصدر ~الرقبة}`,
  'Medicine/course.yaml': 'id: medicine\nname: Medicine',
  'Medicine/Ear.yaml': 'id: ear',
  'Medicine/Ear.gift': `${EAR} {=Cochlea ~Retina}`,
};

async function afterTwoQuizzes() {
  const wait = stopClock();
  const student = await (await startCampus({ files })).signIn('student');
  await (await sit(student, 'limb')).finish([undefined, 'Radial', 'الصدر']);
  wait(1000);
  await (await sit(student, 'ear')).finish(['Cochlea']);
  wait(1000);
  const study = studyOf(student);
  await study.importAll();
  return { student, study };
}

test('reviewed questions are listed newest first, and filtered', async () => {
  const { student, study } = await afterTwoQuizzes();
  expect(await study.texts()).toEqual([EAR, NERVE, ARABIC]);
  expect(await study.texts({ course: 'anatomy' })).toEqual([NERVE, ARABIC]);
  expect(await study.texts({ quiz: 'ear' })).toEqual([EAR]);
  expect(await study.texts({ only: 'wrong' })).toEqual([NERVE]);

  const ear = await study.idOf('organ');
  expectOk(await student.post(`interactions?question=${ear}&interaction=flag`));
  expect(await study.rows({ only: 'flagged' })).toMatchObject([{ text: EAR, isFlagged: true }]);
  expect(await study.get('practice', { only: 'flagged', count: 5 })).toEqual([ear]);
  expect(await study.get('practice', { count: 2 })).toHaveLength(2);
});

test('a search finds words however they are typed', async () => {
  const { study } = await afterTwoQuizzes();
  const searches = {
    'DELTOID which': [NERVE],
    radial: [NERVE],
    'meniere’s': [EAR],
    '١٠٠%': [EAR],
    '%': [EAR],
    _: [],
    "'; --": [],
    الابهر: [ARABIC],
    'إين الشـــريان': [ARABIC],
    الرقبه: [ARABIC],
    'deltoid organ': [],
    'deltoid?': [NERVE],
    'nerve-supplies': [NERVE],
    '"nerve supplies"': [NERVE],
    '"supplies nerve"': [],
    '«الشريان الأبهر»، أين؟': [ARABIC],
    menieres: [EAR],
  };
  for (const [search, found] of Object.entries(searches)) {
    expect([search, await study.texts({ search })]).toEqual([search, found]);
  }
});

test('a note is kept, found and removed', async () => {
  const { study } = await afterTwoQuizzes();
  const id = await study.idOf('deltoid');
  expectOk(await study.note(id, ' <b>Surgical</b> neck '));
  expect(expectOk(await study.open(id)).note).toBe('<b>Surgical</b> neck');
  expect(await study.texts({ only: 'noted' })).toEqual([NERVE]);
  expect(await study.texts({ search: 'surgical deltoid' })).toEqual([NERVE]);
  expect((await study.note(id, 'x'.repeat(5001))).body.code).toBe('invalid_request');
  expectOk(await study.note(id, ''));
  expect(await study.texts({ only: 'noted' })).toEqual([]);
});

test('a question comes with the case that stood above it', async () => {
  const { study } = await afterTwoQuizzes();
  const { displayIntro, question } = expectOk(await study.open(await study.idOf('deltoid')));
  expect(displayIntro).toContain('A man falls on his shoulder.');
  expect(question).toMatchObject({ verdict: 'incorrect', correctAnswer: 'Axillary' });
});

test('a second attempt replaces the first in the list, and adds a grade', async () => {
  const { student, study } = await afterTwoQuizzes();
  await (await sit(student, 'limb')).finish([undefined, 'Axillary', 'الصدر']);
  expect(await study.texts()).toEqual([NERVE, ARABIC, EAR]);
  const { topics, grades } = await study.get('overview');
  expect(topics.find(({ quiz }) => quiz === 'limb')).toMatchObject({ right: 2, wrong: 0 });
  expect(grades.filter(({ quiz }) => quiz === 'limb').map(({ grade }) => grade)).toEqual([5, 10]);
});

test('a long list comes in pages that miss nothing', async () => {
  const gift = Array.from({ length: 230 }, (_, at) => `Statement ${at} {T}`).join('\n\n');
  const student = await (await startCampus({ files: { 'Long.gift': gift } })).signIn('student');
  await (await sit(student, 'Long.gift')).finish();
  const study = studyOf(student);
  await study.importAll();
  const pages = await Promise.all([0, 1, 2].map((page) => study.get('questions', { page })));
  expect(pages.map(({ total }) => total)).toEqual([230, 230, 230]);
  expect(new Set(pages.flatMap(({ rows }) => rows.map(({ _id }) => _id))).size).toBe(230);
  expect(await study.get('due', { timeZone: 'UTC' })).toMatchObject({ total: 50, heldBack: 180 });
});
