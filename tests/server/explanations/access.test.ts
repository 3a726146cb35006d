import { afterEach, expect, test, vi } from 'vitest';
import { AppError } from '../../../server/errors';
import { USUAL_ANSWER } from '../../support/explainer/chat-service';
import { FILES, QUIZ, startExplainerSite } from '../../support/explainer/explainer-site';
import { startCampus } from '../../support/server/campus';

afterEach(() => vi.useRealTimers());

const NOT_ALLOWED = { status: 403, body: { code: 'explanation_not_allowed' } };
const STILL_OPEN = { status: 403, body: { params: { reason: 'openAttempt' } } };

/** A site whose platform passes each attempt through `platformDoes.change`, once that is set. */
async function startChangingSite() {
  const platformDoes = { change: (attempt) => attempt };
  const site = await startExplainerSite({
    adjust: (campus) => ({
      getAttempt: async (...given) => platformDoes.change(await campus.getAttempt(...given)),
    }),
  });
  const salma = await site.reviewer('salma');
  const account = await site.platform.signIn('salma', 'salma');
  const startElsewhere = async () => (await site.platform.startAttempt(account, QUIZ)).id;
  return { ...site, salma, account, platformDoes, startElsewhere };
}

const withReviews = (fields) => (attempt) => ({
  ...attempt,
  questions: attempt.questions.map((one) => ({ ...one, review: { ...one.review, ...fields } })),
});

test('with no service set up, the refusal says so', async () => {
  const student = await (await startCampus({ files: FILES })).signIn('student');
  expect(await student.get('ask/explanation/any', { accept: 'text/event-stream' })).toMatchObject({
    status: 501,
    body: { code: 'explainer_off', userMessage: 'No AI service is set up on this site.' },
  });
});

test("what one student was shown opens nothing for another, though it's stored", async () => {
  const { student, signIn } = await startExplainerSite();
  const salma = await student('salma');
  const { _id: attempt } = await salma.sit();
  expect((await salma.ask()).body).toEqual({ content: USUAL_ANSWER });

  const omar = await signIn('omar');
  const path = `ask/explanation/${encodeURIComponent(salma.questionIn(1)._id)}`;
  expect(await omar.get(path)).toMatchObject(NOT_ALLOWED);
  expect(await omar.get(`${path}?attempt=${attempt}`)).toMatchObject(NOT_ALLOWED);
  expect(await omar.get(path, { accept: 'text/event-stream' })).toMatchObject(NOT_ALLOWED);
});

test('a question is not explained during an attempt, even from an earlier review', async () => {
  const { student, service } = await startExplainerSite();
  const salma = await student('salma');
  await salma.start();
  expect(await salma.ask()).toMatchObject(STILL_OPEN);
  const { _id: attempt } = await salma.sit();
  await salma.start();
  expect(await salma.ask(1, { attempt })).toMatchObject(STILL_OPEN);
  expect(service.requests).toEqual([]);

  await salma.sit();
  expect((await salma.ask(1, { attempt })).status).toBe(200);
});

test("an attempt begun on the platform's own page counts until it ends there", async () => {
  const { salma, platform, account, startElsewhere } = await startChangingSite();
  const id = await startElsewhere();
  expect(await salma.ask()).toMatchObject(STILL_OPEN);
  await platform.finishAttempt(account, id, []);
  expect((await salma.ask()).status).toBe(200);
});

test('an open attempt that drew other questions is no obstacle', async () => {
  const { salma, platformDoes, startElsewhere } = await startChangingSite();
  const id = await startElsewhere();
  platformDoes.change = (attempt) =>
    attempt.id === id ? { ...attempt, questions: attempt.questions.slice(1) } : attempt;
  expect((await salma.ask(1)).status).toBe(200);
  expect(await salma.ask(2)).toMatchObject(STILL_OPEN);
});

test("an open attempt that the platform won't show is taken to hold the question", async () => {
  const { salma, platformDoes, startElsewhere } = await startChangingSite();
  const id = await startElsewhere();
  platformDoes.change = (attempt) => {
    if (attempt.id === id) throw new AppError('quiz_password_needed');
    return attempt;
  };
  expect(await salma.ask()).toMatchObject(STILL_OPEN);
});

test('an attempt last seen open no longer counts once its time has run out', async () => {
  const files = { ...FILES, 'Physiology/Heart.yaml': 'timeLimitMinutes: 10' };
  const salma = await (await startExplainerSite({ files })).student('salma');
  await salma.start();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60 * 60_000 });
  expect((await salma.ask()).status).toBe(200);
});

test.each([
  ['hides the key', withReviews({ correctChoices: [] })],
  ['closes the review', (attempt) => ({ ...attempt, reviewable: false, questions: [] })],
])('a stored explanation is withheld once the platform %s', async (_, change) => {
  const { salma, platformDoes } = await startChangingSite();
  expect((await salma.ask()).status).toBe(200);
  platformDoes.change = change;
  expect(await salma.ask()).toMatchObject(NOT_ALLOWED);
});

test("the platform's own sentence counts as the key", async () => {
  const { salma, platformDoes, service } = await startChangingSite();
  platformDoes.change = withReviews({ correctChoices: [], keySentenceHtml: 'It is the SA node' });
  expect((await salma.ask()).status).toBe(200);
  expect(service.requests[0].body.messages[1].content).toContain('answer\nIt is the SA node');
});

test("the platform's outage is reported as that", async () => {
  const { salma, platformDoes } = await startChangingSite();
  platformDoes.change = () => {
    throw new AppError('platform_unreachable');
  };
  expect((await salma.ask()).body.code).toBe('platform_unreachable');
});
