import { expect, test } from 'vitest';
import { refusal, sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { choices, startEditing } from './editor';

const PAPER = `Upper limb final

1. Which nerve supplies deltoid?
a) Radial
b) Axillary
Answer: b

2. Which bone is medial?
a) Ulna
b) Radius

3. Which muscle abducts the arm?
a) Deltoid
b) Biceps

4. Which one is a repeat?
a) This
b) That
Answer: a
`;
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const stems = ({ attempt }) => attempt.data.map(({ question }) => question.text);
const codes = ({ items }) => items.map(({ problems }) => problems.map(({ code }) => code).join());

test('a pasted paper is mended, given rules, published and sat, and what is still broken waits in it', async () => {
  const site = await startEditing();
  const draft = await site.draftOf('', PAPER, { section: 'Week 1: arm' });
  expect(draft.rules).toEqual({ name: 'Upper limb final' });
  expect(codes(draft)).toEqual(['', 'no_key', 'no_key', '']);
  expect(site.paths()).toEqual(['Y/A/course.yaml']);

  const stem = `Which bone is <b>medial</b>? <img src="data:image/png;base64,${PIXEL}"><script>steal()</script>`;
  const mended = expectOk(await draft.mend(1, { stem, choices: choices('*Ulna', 'Radius') }));
  expect(mended).toMatchObject({ isBroken: false, isMended: true, problems: [] });
  expect(mended.edit.fields.stem).not.toContain('steal');
  expectOk(await draft.change(3, { isRemoved: true }));

  const late = { opens: '2027-03-02T09:00+02:00', closes: '2027-03-01T09:00+02:00' };
  expect(await draft.publish(late)).toMatchObject({
    body: { code: 'invalid_setting', params: { setting: 'closes' } },
  });
  const rules = {
    password: '007',
    timeLimitMinutes: '30',
    grade: '10',
    intro: '# One: two\n\nthree',
  };
  const { _id: quiz } = expectOk(await draft.publish(rules));
  expect(expectOk(await draft.publish(rules))._id).toBe(quiz);
  expect(await draft.publish({})).toMatchObject(refusal(409, 'draft_closed'));
  expect(await draft.change(0, { isRemoved: true })).toMatchObject(refusal(409, 'draft_closed'));
  expect(site.paths()).toEqual([
    'Y/A/Week 1 arm/Upper limb final.xml',
    'Y/A/Week 1 arm/Upper limb final.xml.yaml',
    'Y/A/Week 1 arm/section.yaml',
    'Y/A/course.yaml',
  ]);
  expect(await site.get('courses/course')).toMatchObject({
    drafts: [],
    problems: [],
    sections: [{ name: 'Week 1: arm', quizzes: [{ questions: 2, problems: 1 }] }],
  });

  expect(await site.salma.post('attempts/start', { quiz })).toMatchObject(
    refusal(403, 'quiz_password_needed'),
  );
  const sitting = await sit(site.salma, quiz, { password: '007' });
  const [, picture] = /data-file="(\w+)"/.exec(sitting.question(2).displayText);
  expect(
    (await site.salma.get(`files?ref=${picture}`)).response.rawPayload.toString('base64'),
  ).toBe(PIXEL);
  expect((await sitting.finish(['Axillary', 'Ulna'])).grades).toBe(10);

  const again = await site.openQuiz();
  expect(again.rules).toEqual({ name: 'Upper limb final', ...rules });
  expect(codes(again)).toEqual(['', '', 'no_key']);
  expect(
    (await site.admin.get(`admin/content/drafts/${again._id}/picture?ref=${picture}`)).status,
  ).toBe(200);
  expectOk(await again.mend(1, { stem: again.items[1].edit.fields.stem.replace('Which', 'What') }));
  expectOk(await again.mend(2, { choices: choices('*Deltoid', 'Biceps') }));
  expectOk(await again.publish({ password: '' }));
  const second = await sit(site.salma, quiz);
  expect(stems(second)).toHaveLength(3);
  expect(second.question(2)).toMatchObject({
    _id: sitting.question(2)._id,
    displayText: expect.stringContaining(picture),
  });
});

const AWKWARD = 'a = b {c} ~d #e: f\\n ]]&gt; \\(x^{2}\\) 50% أ';
const FORMS = [
  {
    type: 'multichoice',
    choices: [
      { text: AWKWARD, credit: 1, feedback: AWKWARD },
      { text: '%50% of it', credit: -0.25, feedback: '' },
    ],
  },
  { type: 'multichoice', choices: choices('*One', '*Other') },
  {
    type: 'multiselect',
    choices: choices('A', 'B', 'C').map((one, at) => ({ ...one, credit: at ? 0.5 : 0 })),
  },
  {
    type: 'truefalse',
    choices: [
      { text: 'True', credit: 0, feedback: 'No' },
      { text: 'False', credit: 1, feedback: 'Yes' },
    ],
  },
  { type: 'shortanswer', choices: choices('*Na<K & {=}', '*two') },
  { type: 'essay', choices: [] },
  { type: 'description', choices: [], feedback: '' },
].map((form, at) => ({
  stem: `${at} H<sub>2</sub>O ${AWKWARD}`,
  feedback: `<p>${AWKWARD}</p>\n<p>More</p>`,
  ...form,
}));
const xmlOf = (stem) =>
  `<question type="truefalse"><questiontext><text>${stem}</text></questiontext><answer fraction="100"><text>true</text></answer></question>`;

test.each([
  ['q.gift', (all) => all.map((stem) => `${stem} {T}`).join('\n\n')],
  [
    'q.xml',
    (all) => `<quiz><question type="category"></question>${all.map(xmlOf).join('')}</quiz>`,
  ],
])('whatever a form holds is read back from %s as it was typed', async (name, write) => {
  const site = await startEditing({ [`Y/A/${name}`]: write(FORMS.map((_, at) => `Is it ${at}?`)) });
  const draft = await site.openQuiz();
  for (const [at, fields] of FORMS.entries()) expectOk(await draft.mend(at, fields));
  expectOk(await draft.publish());
  expect((await site.openQuiz()).items.map(({ edit }) => edit.fields)).toEqual(FORMS);
});

test('a GIFT file changes only where it was mended, and its earlier version is kept', async () => {
  const before =
    '// By the committee\n::A::Match {=a -> 1 =b -> 2 =c -> 3}\n::B::Which? <img src="my p.png"> {=x ~y}\n\n$CATEGORY: arm\n\n::C::Broken {~x ~y}\n\n// End\n';
  const site = await startEditing({
    'Y/A/q.gift': before,
    'Y/A/my p.png': 'picture',
    'Y/A/q.yaml': '# Ours\nid: quiz\nshuffleChoices: no',
  });
  const draft = await site.openQuiz();
  expect(draft.rules).toEqual({ name: 'q', shuffleChoices: 'false' });
  expect(draft.items[0]).toMatchObject({
    question: { type: 'match' },
    edit: { source: '::A::Match {=a -> 1 =b -> 2 =c -> 3}' },
  });
  expectOk(await draft.mend(1, { choices: choices('x', '*y') }));
  expect(
    expectOk(await draft.change(2, { edit: { source: '::C::Mended {=x ~y}' } })).isBroken,
  ).toBe(false);
  expect((await site.listed('quizzes'))[0].hasUnpublishedChanges).toBe(true);
  expectOk(await draft.publish({ attemptLimit: '2' }));

  const after = await site.read('Y/A/q.gift');
  expect(after).toMatch(/^\/\/ By the committee\n::A::Match \{=a -> 1 =b -> 2 =c -> 3\}\n/);
  expect(after).toMatch(/\n\n\$CATEGORY: arm\n\n::C::Mended \{=x ~y\}\n\n\/\/ End\n$/);
  expect(await site.read('Y/A/q.yaml')).toBe(
    '# Ours\nid: quiz\nshuffleChoices: no\nattemptLimit: 2\n',
  );
  expect(site.previous()).toContain(before);
  expect(await site.listed('files')).toEqual([]);
  const review = await site.take('salma', [undefined, 'y', 'x']);
  expect(review.data.map(({ question }) => question.verdict).slice(1)).toEqual([
    'correct',
    'correct',
  ]);
});

test('a document that is mended keeps its id, its questions their ids, and their corrected keys', async () => {
  const sheet = 'Question,A,B,Answer\nWhich bone?,Ulna,Radius,B\nWhich nerve?,Ulnar,Radial,A\n';
  const site = await startEditing({ 'Y/A/Arm 1.csv': sheet, 'Y/A/Arm 1.yaml': 'type: quiz' });
  const quiz = 'Y~A~Arm 1.csv';
  const first = await sit(site.salma, quiz);
  await first.finish(['Ulna', 'Ulnar']);
  const { _id: id } = first.question(1);
  const { question } = expectOk(await site.admin.get(`admin/keys/${quiz}?question=${id}`));
  const right = [question.choices[0]._id];
  expectOk(
    await site.admin.post(`admin/keys/${quiz}`, { question: id, version: question.version, right }),
  );

  expectOk(await (await site.openQuiz()).publish({ attemptLimit: '5' }));
  expect(await site.read('Y/A/Arm 1.csv')).toBe(sheet);
  const draft = await site.openQuiz();
  expect(draft.items[0].edit.fields.choices).toEqual(choices('*Ulna', 'Radius'));
  expectOk(await draft.mend(1, { feedback: 'It runs behind the elbow.' }));
  expect(expectOk(await draft.publish())._id).toBe(quiz);

  expect(site.paths()).toEqual(['Y/A/Arm 1.xml', 'Y/A/Arm 1.xml.yaml', 'Y/A/course.yaml']);
  expect(await site.platform.examine()).toMatchObject({ problems: [], notes: [] });
  expect(expectOk(await site.admin.get(`admin/regrades/${quiz}`)).keys).toHaveLength(1);
  const second = await sit(site.salma, quiz);
  expect([second.attempt.number, second.question(1)._id]).toEqual([2, id]);
  expect((await second.finish(['Ulna', 'Ulnar'])).grades).toBe(2);
});

test('a question keeps its id where its stem was once read with the rule above it', async () => {
  const text =
    'Which bone?\nA. Ulna\nB. Radius\nANSWER: A\n\n-----\n\nWhich nerve?\nA. Ulnar\nB. Radial\nANSWER: A\n';
  const site = await startEditing({ 'Y/A/q.txt': text, 'Y/A/q.yaml': 'id: quiz' });
  const ids = async () => (await site.take('salma', [])).data.map(({ question }) => question._id);
  const before = await ids();
  const draft = await site.openQuiz();
  expectOk(await draft.mend(0, { feedback: 'It is medial.' }));
  expectOk(await draft.publish());
  expect(await ids()).toEqual(before);
});

test("nobody's edit is overwritten, in a draft or in the folder", async () => {
  const site = await startEditing({
    'Y/A/q.gift': 'One? {T}\n\nTwo? {T}\n\nThree? {T}',
    'Y/A/q.yaml': 'id: quiz',
  });
  const [mine, theirs] = [await site.openQuiz(), await site.openQuiz()];
  const { revision } = expectOk(await theirs.mend(0, { stem: 'Theirs?' }));
  expect(await mine.mend(0, { stem: 'Mine?' })).toMatchObject({
    status: 409,
    body: { code: 'edit_conflict', params: { revision } },
  });
  const removal = { id: 'abcdef123456', isRemoved: true };
  for (let sent = 0; sent < 2; sent++) expectOk(await mine.change(2, removal));
  expectOk(await mine.mend(1, { stem: 'Second?' }));

  await site.edit('Y/A/q.gift', 'Two?', 'By hand?');
  expect(await mine.publish()).toMatchObject(refusal(409, 'edit_conflict'));
  const latest = await site.openQuiz();
  expect(latest.lostMends).toBe(1);
  expectOk(await latest.publish());
  expect(stems(await sit(site.salma, 'quiz'))).toEqual(['Theirs?', 'By hand?']);

  const stale = await site.post(`drafts/${mine._id}/remove`, { version: mine.version });
  expect(stale).toMatchObject(refusal(409, 'edit_conflict'));
  expectOk(
    await site.post(`drafts/${mine._id}/remove`, { version: (await site.openQuiz()).version }),
  );
  expect(site.paths()).toEqual(['Y/A/course.yaml']);
});

test('what cannot become a quiz is refused with its cause, and nothing is written', async () => {
  const site = await startEditing();
  for (const [name, content, problem] of [
    ['Final.pdf', '%PDF-1.7', 'unsupported_file'],
    ['Final.docx', 'not a document', 'damaged_file'],
    ['', '', 'no_questions'],
    ['Long.gift', 'Is it? {T}\n\n'.repeat(1001), 'too_many_questions'],
  ]) {
    expect((await site.upload('paper', name, content)).body).toMatchObject({
      code: 'paper_unreadable',
      params: { problem },
    });
  }

  const draft = await site.draftOf(
    'q.xml',
    `<quiz>\n${['One?', 'Two?', 'Three?'].map(xmlOf).join('\n')}\n</quiz>`,
  );
  expectOk(await draft.change(0, { edit: { source: '<question type="essay"><!-- open' } }));
  expect(await draft.publish()).toMatchObject(refusal(409, 'questions_lost'));
  for (const at of [1, 2]) expectOk(await draft.change(at, { isRemoved: true }));
  expect(await draft.publish()).toMatchObject(refusal(409, 'nothing_to_publish'));
  expectOk(await site.post(`drafts/${draft._id}/discard`));
  expect((await site.get('courses/course')).drafts).toEqual([]);
  expect(site.paths()).toEqual(['Y/A/course.yaml']);
});

test.each(['removed', 'rewritten'])(
  'a quiz that is %s leaves the settings that hide its namesake',
  async (change) => {
    const site = await startEditing({
      'Y/A/Final.csv': 'Question,A,B,Answer\nWhich bone is medial?,Radius,Ulna,B',
      'Y/A/Final.md': PAPER,
      'Y/A/Final.yaml': 'type: quiz\npassword: hall',
    });
    const draft = await site.openQuiz();
    if (change === 'removed') {
      expectOk(await site.post(`drafts/${draft._id}/remove`, { version: draft.version }));
    } else {
      expectOk(await draft.mend(0, { choices: choices('Radius', '*Ulna', 'Femur') }));
      expectOk(await draft.publish());
    }
    expect(site.paths()).not.toContain('Y/A/Final.csv');
    expect(await site.listed('files')).toEqual([]);
    expect(await site.read('Y/A/Final.yaml')).toContain('password: hall');
  },
);
