import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judge, judgeParts } from '#contract/answers';
import { buildPrompt } from '../../../server/services/explanations/prompt';
import { picturesIn } from '../../../src/domain/study/offline-queue';
import { asChecked } from '#contract/practice';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { exportFor, studyOf } from './studying';

const ESSAY =
  '<question type="essay"><questiontext><text>Why?</text></questiontext><generalfeedback><text>So.</text></generalfeedback></question>';
const xml = readFileSync('tests/fixtures/campus/parts-and-pictures.xml', 'utf8');
const files = { 'q.xml': xml.replace('</quiz>', `${ESSAY}</quiz>`) };
const LEVEL = { 'x-rounds-level': '1' };

const idIn = ({ choices }, words) =>
  choices.find(({ displayLabel }) => displayLabel.includes(words))._id;

/** The pictures are answered rightly, and the rest wrongly or not at all. */
async function afterQuiz() {
  const server = await startCampus({ files });
  const released = await server.signIn('student');
  const student = {
    get: (path) => released.get(path, LEVEL),
    post: (path, body?) => released.post(path, body, LEVEL),
  };
  const { id, question } = await sit(student, 'q.xml');
  const ref = /data-file="(\w+)"/.exec(question(3).displayPicture)[1];
  const picture = (await student.get(`files?ref=${ref}`)).response.body;
  const updates = {
    1: { filled: { gap1: idIn(question(1), 'outside'), gap2: 'k', gap3: '4' } },
    3: { placed: { place1: idIn(question(3), 'Radius'), place2: idIn(question(3), 'Ulna') } },
    4: {
      marked: {
        [idIn(question(4), 'Lung')]: [
          [5, 5],
          [130, 5],
        ],
        [idIn(question(4), 'Heart')]: [[70, 50]],
      },
    },
    5: {
      ordered: ['Stomach', 'Duodenum', 'Ileum', 'Jejunum'].map((one) => idIn(question(5), one)),
    },
  };
  const answers = Object.entries(updates).map(([slot, update]) => ({ slot: +slot, update }));
  const review = expectOk(await student.post(`attempts/finish/${id}`, { answers }));
  const study = studyOf(student);
  await study.importAll();
  const reviewed = review.data.map((entry) => entry.question);
  return { ...server, released, student, study, reviewed, updates, picture };
}

test('they are listed with their blanks, searched, queued with their pictures and downloaded', async () => {
  const { student, study, reviewed, picture } = await afterQuiz();
  expect(picture).toBe('forearm');
  expect(reviewed.map(({ mark }) => mark)).toEqual([1.5, 0, 1, 1, 0.5, null]);
  expect(await study.texts({ search: 'kidneys' })).toEqual([
    'The _____ take up _____ and give off _____. Haem binds _____.',
  ]);
  expect(await study.texts({ search: '4,2' })).toEqual([]);

  await study.send(study.review(reviewed[3]._id, false));
  const questions = await study.offline();
  expect(
    questions
      .map(({ question }) => question.type)
      .sort()
      .join(' '),
  ).toBe('cloze dragwords essay markers ordering');
  const [ref] = picturesIn({ askedAt: 0, questions });
  expect((await student.get(`files?ref=${ref}`)).response.body).toBe('chest');
  expect((await student.get('users/data')).response.body).toContain('Mind the case.');
});

test('a client at level 0 can read them, and is never asked them', async () => {
  const { released, study, reviewed } = await afterQuiz();
  const old = studyOf(released);
  const essay = reviewed[5]._id;
  expect(await old.rows()).toHaveLength(6);
  expect(await old.get('practice', { count: 10 })).toEqual([essay]);
  expect(await old.get('due', { timeZone: 'UTC' })).toMatchObject({ total: 1, questions: [essay] });
  expect((await old.get('overview')).topics).toMatchObject([{ questions: 6, practisable: 1 }]);
  expect((await study.get('overview')).topics).toMatchObject([{ practisable: 6 }]);
  expect(expectOk(await old.open(reviewed[3]._id)).question).toMatchObject({
    type: 'unsupported',
    displayText: expect.stringContaining('<img'),
  });
  const { questions } = JSON.parse((await released.get('users/data')).response.body);
  expect(new Set(questions.map(({ question }) => question.type))).toEqual(
    new Set(['unsupported', 'essay']),
  );
});

test('Retry my mistakes carries over those that were right', async () => {
  const { student, updates } = await afterQuiz();
  const { attempt } = await sit(student, 'q.xml', { path: 'attempts/automate' });
  expect(attempt.data).toMatchObject([
    { revision: 0 },
    { revision: 0 },
    updates[3],
    updates[4],
    { ordered: [] },
    {},
  ]);
});

test('practice marks each gap of a cloze as far as the review tells', async () => {
  const { reviewed } = await afterQuiz();
  const [cloze] = reviewed;
  const ticks = [idIn(cloze, 'insulin'), idIn(cloze, 'salbutamol')];
  const right = { gap1: idIn(cloze, 'inside'), gap2: 'K', gap3: '4', gap4: ticks };
  const verdictWith = (changes) => judge(cloze, { filled: { ...right, ...changes } });
  expect(verdictWith({})).toBe('correct');
  expect(verdictWith({ gap3: '4.1' })).toBe('correct');
  expect(verdictWith({ gap3: 'four' })).toBeNull();
  expect(verdictWith({ gap3: '4.1', gap4: [] })).toBe('partial');

  const answer = { filled: { ...right, gap2: 'k', gap3: 'four' } };
  const checked = asChecked(cloze, 1, answer, 'partial');
  expect(judgeParts(checked, answer)).toEqual({
    gap1: 'correct',
    gap2: 'partial',
    gap3: null,
    gap4: 'correct',
  });
  expect(checked.partReviews.gap1.displayFeedback).toBe('Yes.');
  expect(checked.partReviews.gap2.displayFeedback).toBe('Mind the case.');
});

test('Anki notes have numbered gaps and places, and their pictures', async () => {
  const { student } = await afterQuiz();
  const { notes, pictures } = await exportFor(student);
  const noteOn = (words) => notes.find(({ front }) => front.includes(words));
  expect(Object.values(pictures).sort()).toEqual(['chest', 'forearm', 'ulna']);
  expect(noteOn('potassium').front).toMatch(/\[1: [\w ]+ \/ [\w ]+ \/ [\w ]+\].*\[2: …\].*\[4: ☐ /);
  expect(noteOn('Haem').front).toMatch(/The \[1: …\].*<li>kidneys<\/li>/);
  expect(noteOn('Label').front).toMatch(/src="rounds-\w+\.png".*left: 90px; top: 20px">2</);
  expect(noteOn('organs').front).not.toContain('circle');
  expect(noteOn('organs').back).toContain('<circle cx="70" cy="50" r="15">');
  const solved = '<li>Stomach</li><li>Duodenum</li><li>Jejunum</li><li>Ileum</li>';
  expect(noteOn('meal').back).toContain(solved);
  expect(noteOn('meal').front).not.toContain(solved);
});

test('the explainer is told of gaps, orders and pictures that it cannot see', async () => {
  const { platform } = await afterQuiz();
  const account = await platform.signIn('student', 'student');
  const [{ id }] = await platform.listAttempts(account, 'q.xml');
  const { questions } = await platform.getAttempt(account, id);
  const [cloze, words, image, markers, ordering] = questions.map((question) =>
    buildPrompt({ ...question, ...question.review }, 'en')
      .question.split('\n\n')
      .slice(1),
  );
  const picture = '## The picture that is answered on\n[a picture that you cannot see]';
  expect(cloze).toEqual([
    '## Choices for gap 1\n- inside\n- nowhere near\n- outside',
    '## Choices for gap 4 (more than one may be right)\n- acidosis\n- insulin\n- salbutamol',
    '## Correct answer\n- Gap 1: inside\n- Gap 2: K\n- Gap 3: 4,2 ± 0.8\n- Gap 4: insulin; salbutamol',
    "## The author's feedback on one possible answer in gap 1\nThat is sodium.",
    "## The author's feedback on one possible answer in gap 2\nMind the case.",
  ]);
  expect(words.at(-1)).toBe(
    '## Correct answer\n- Gap 1: lungs\n- Gap 2: O₂\n- Gap 3: CO₂\n- Gap 4: O₂',
  );
  expect(image).toEqual([
    picture,
    expect.stringContaining('## Labels to put on the picture'),
    '## Correct answer\n- Place 1 (Lateral): Radius\n- Place 2: [a picture that you cannot see, described as: Ulna]',
  ]);
  expect(markers).toEqual([
    picture,
    '## Markers to put on the picture\n- Heart\n- Lung\n- Spleen',
    expect.stringMatching(/No other marker belongs on it\.\n- Heart\n- Lung$/),
  ]);
  expect(ordering).toEqual([
    '## Items to put in order\n- Duodenum\n- Ileum\n- Jejunum\n- Stomach',
    '## Correct answer\n1. Stomach\n2. Duodenum\n3. Jejunum\n4. Ileum',
  ]);
});
