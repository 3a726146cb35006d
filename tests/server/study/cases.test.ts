import { expect, test } from 'vitest';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { exportFor, studyOf } from './studying';

const QUIZ = String.raw`
The {=mitral ~aortic} valve has two cusps.

[html]Is \\(\\frac\{1\}\{4\}\\) of the <b>CO<sub>2</sub></b> dissolved? {F}

A man falls on his shoulder.

His X-ray shows a broken humerus.

Which nerve is at risk? {=Axillary ~Radial}

Which muscle is weak? {=Deltoid ~Triceps}

A woman has a goitre.

Which test comes first? {=TSH ~Biopsy}
`;

test('questions carry their whole case, and are listed in readable words', async () => {
  const student = await (await startCampus({ files: { 'Q.gift': QUIZ } })).signIn('student');
  await (await sit(student, 'Q.gift')).finish();
  const study = studyOf(student);
  await study.importAll();

  const fall = 'A man falls on his shoulder. His X-ray shows a broken humerus.';
  expect((await study.rows()).map(({ text, intro }) => [text, intro])).toEqual([
    ['The _____ valve has two cusps.', undefined],
    ['Is 1/4 of the CO₂ dissolved?', undefined],
    ['Which nerve is at risk?', fall],
    ['Which muscle is weak?', fall],
    ['Which test comes first?', 'A woman has a goitre.'],
  ]);
  expect(await study.texts({ search: 'shoulder xray' })).toHaveLength(2);
  expect(await study.texts({ search: 'shoulder deltoid' })).toEqual(['Which muscle is weak?']);

  const whole = /^(?!.*goitre).*shoulder.*humerus/;
  const id = await study.idOf('deltoid');
  expect((await study.offline()).find(({ question }) => question._id === id)).toMatchObject({
    displayIntro: expect.stringMatching(whole),
    introPreview: fall,
    searchText: expect.stringContaining('shoulder'),
  });
  const { notes } = await exportFor(student);
  expect(notes.find(({ front }) => front.includes('muscle')).front).toMatch(whole);
});
