import { expect, onTestFinished, test } from 'vitest';
import { createOpenAiExplainer } from '../../../server/explainer/openai';
import { createMoodlePlatform } from '../../../server/platforms/moodle/moodle-platform';
import { digest } from '../../../server/security/digest';
import { changeReaction } from '../../../server/store/reactions';
import { writeNote } from '../../../server/store/study/notes';
import { startChatService } from '../../support/explainer/chat-service';
import { dose, IN_PARTS, stroke } from '../../support/moodle/questions';
import { startStandIn } from '../../support/moodle/stand-in';
import { expectOk, startServer } from '../../support/server/test-server';
import { exportFor, studyOf } from './studying';

const LEVEL = { 'x-rounds-level': '1' };

async function startQuiz(quiz, site = {}) {
  const { url } = await startStandIn({ quizzes: [quiz], ...site });
  const chat = await startChatService({ apiKey: 'key' });
  onTestFinished(() => chat.close());
  const server = await startServer(({ store, vault }) => ({
    platform: createMoodlePlatform({ url, store, vault }),
    explainer: createOpenAiExplainer({ baseUrl: chat.url, model: 'tutor', apiKey: 'key' }),
  }));
  const released = await server.signIn('student');
  const student = {
    get: (path) => released.get(path, LEVEL),
    post: (path, body?) => released.post(path, body, LEVEL),
  };
  const study = studyOf(student);
  const start = async (quiz = '1') => expectOk(await student.post('attempts/start', { quiz }))._id;

  /** Submits an attempt with nothing answered, and gives its reviewed questions. */
  async function missEverything() {
    const { data } = expectOk(await student.post(`attempts/finish/${await start()}`, {}));
    await study.importAll();
    return data.map(({ question }) => question);
  }
  const explain = async ({ _id }) => (await student.get(`ask/explanation/${_id}`)).status;
  return { server, student, study, start, missEverything, explain };
}

test("Moodle's types in parts are explained, practised and exported where it shows their key", async () => {
  const { student, study, missEverything, explain } = await startQuiz({ questions: IN_PARTS });
  const reviewed = await missEverything();
  const practised = await study.get('practice', { count: 10 });
  const uses = {};
  for (const question of reviewed) {
    uses[question.type] = [await explain(question), practised.includes(question._id)];
  }
  expect(uses).toEqual({
    cloze: [200, true],
    quantity: [200, true],
    dragwords: [200, true],
    // Moodle's review never says where the labels belong.
    dragimage: [403, false],
    markers: [200, true],
    ordering: [200, true],
  });
  expect(await study.texts({ search: 'ventricle atrium' })).toEqual([reviewed[3].text]);
  const { notes } = await exportFor(student);
  expect(notes).toHaveLength(5);
  expect(notes.find(({ front }) => front.includes('Seventy')).back).toContain('4.9 L');
});

test('they are only listed where the review hides the right answer', async () => {
  const questions = IN_PARTS.map((question) => ({ ...question, showsMissed: false }));
  const { student, study, missEverything, explain } = await startQuiz({
    questions,
    reviewrightanswer: 0,
  });
  for (const question of await missEverything()) expect(await explain(question)).toBe(403);
  expect(await study.rows()).toHaveLength(6);
  expect(await study.get('practice', { count: 10 })).toEqual([]);
  expect((await student.get('study/anki')).body.code).toBe('nothing_to_export');
});

test('each variant keeps its own key, and is withheld while another is being asked', async () => {
  const { student, study, start, missEverything, explain } = await startQuiz({
    questions: [dose, stroke],
  });
  const [first] = await missEverything();
  await missEverything();
  const { notes } = await exportFor(student);
  const backOf = (words) => notes.find(({ front }) => front.includes(words)).back;
  expect(backOf('12 kg')).toContain('<b>180</b>');
  expect(backOf('18 kg')).toContain('<b>270</b>');
  expect(backOf('from 110')).toContain('<b>60 mL</b>');
  expect(backOf('from 120')).toContain('<b>70 mL</b>');
  expect(await explain(first)).toBe(200);

  await start();
  expect(await study.rows()).toEqual([]);
  expect(await explain(first)).toBe(403);
});

test('a variant is not explained while another quiz asks another', async () => {
  const quizzes = [[dose], [stroke], [dose]].map((questions) => ({ questions }));
  const { student, start, missEverything, explain } = await startQuiz(null, { quizzes });
  const [first] = await missEverything();
  const id = await start('3');
  expect(await explain(first)).toBe(403);
  const { data } = expectOk(await student.post(`attempts/finish/${id}`, {}));
  expect(data[0].question._id).not.toBe(first._id);
  await start('2');
  expect(await explain(first)).toBe(200);
});

test('a note and a flag from before variants were told apart stay with their question', async () => {
  const { server, study, missEverything } = await startQuiz({ questions: [dose] });
  const { id: user_id } = await server.store.selectFrom('users').select('id').executeTakeFirst();
  const released = { user_id, question_id: digest('moodle question', String(dose.id)) };
  await writeNote(server.store, { ...released, note: 'Per kilo', search_text: 'per kilo' });
  await changeReaction(server.store, user_id, released.question_id, 'flag');

  const [first] = await missEverything();
  await missEverything();
  expect(await study.rows()).toHaveLength(2);
  expect(await study.texts({ search: 'kilo' })).toEqual([first.text]);
  expect(await study.texts({ only: 'flagged' })).toEqual([first.text]);
});

test('without flags, notes stay with the types that the first release could not read', async () => {
  const quiz = { questions: IN_PARTS };
  const { server, study, missEverything } = await startQuiz(quiz, { hasNoFlags: true });
  const { id: user_id } = await server.store.selectFrom('users').select('id').executeTakeFirst();
  // As that release's own code names them.
  const releasedIds = [
    '98e395fc0fa191370c165842',
    '252950e5af697630fb233333',
    '431f226e9bbe15fa2f3e5e8f',
    '8119726ba8066e7ea7063088',
    '81af9de50776944e48bd84fb',
    '469dadb05c3346a4a3cbf2ed',
  ];
  for (const [index, question_id] of releasedIds.entries()) {
    const note = `note${index}`;
    await writeNote(server.store, { user_id, question_id, note, search_text: note });
  }

  for (const [index, { text }] of (await missEverything()).entries()) {
    expect(await study.texts({ search: `note${index}` })).toEqual([text]);
  }
});
