import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createGate, USUAL_ANSWER } from '../../support/explainer/chat-service';
import { FILES, startExplainerSite, until } from '../../support/explainer/explainer-site';
import { writeFolder } from '../../support/server/campus';

afterEach(() => vi.useRealTimers());

/** Makes the next answer stop halfway until the returned gate is opened. */
function holdHalfway(service, reply = {}) {
  const gate = createGate();
  service.replyNext({ pieces: ['First, ', gate, 'second.'], ...reply });
  return gate;
}

describe('streaming', () => {
  test('text arrives as it is written, uncompressed, with heartbeats between', async () => {
    const { reviewer, service } = await startExplainerSite();
    const salma = await reviewer('salma');
    const gate = holdHalfway(service);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const stream = await salma.stream();
    await until(() => stream.text() === 'First, ');
    vi.advanceTimersByTime(10_000);
    gate.open();
    await stream.ended;

    expect(stream.raw()).toMatch(/^: waiting\n\n.*First, .*: waiting\n\n.*second/s);
    expect(stream.events().at(-1)).toEqual({ type: 'done' });
    const headers = Object.fromEntries(stream.response.headers);
    expect(headers).not.toHaveProperty('content-encoding');
    expect(headers).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'x-accel-buffering': 'no',
    });
  });

  test('Arabic survives being split inside a letter, and reasoning is left out', async () => {
    const { reviewer, service } = await startExplainerSite();
    service.replyNext({ pieces: [{ delta: { reasoning: 'Hmm' } }, 'العقدة ', 'SA node\n\nأسرع'] });
    const stream = await (await reviewer('salma')).stream(1, { language: 'ar' });
    await stream.ended;
    expect(stream.text()).toBe('العقدة SA node\n\nأسرع');
    expect(service.requests[0].body.messages[0].content).toMatch(/Arabic, but keep medical terms/);
  });

  test('shutting down tells the reader, and stores nothing', async () => {
    const { reviewer, service, app, store } = await startExplainerSite();
    holdHalfway(service);
    const stream = await (await reviewer('salma')).stream();
    await until(() => stream.text());
    await app.close();
    await stream.ended;
    expect(stream.events().at(-1).error.params.reason).toBe('stopping');
    expect(await store.selectFrom('explanations').selectAll().execute()).toEqual([]);
  });
});

describe('generating once', () => {
  test('a class that asks together follows one generation, whatever their shuffles', async () => {
    const users = Array.from({ length: 12 }, (_, index) => `student${index}`);
    const { reviewer, service } = await startExplainerSite({ users });
    const [late, ...others] = await Promise.all(users.map((name) => reviewer(name)));
    const gate = holdHalfway(service);

    const streams = await Promise.all(others.map((one) => one.stream()));
    await until(() => streams.every((stream) => stream.text() === 'First, '));
    streams.push(await late.stream());
    gate.open();
    await Promise.all(streams.map(({ ended }) => ended));

    expect(new Set(streams.map((stream) => stream.text()))).toEqual(new Set(['First, second.']));
    expect((await late.ask()).body.content).toBe('First, second.');
    expect(service.requests).toHaveLength(1);
  });

  test('it goes on when the only asker leaves', async () => {
    const { reviewer, service, store } = await startExplainerSite();
    const salma = await reviewer('salma');
    const gate = holdHalfway(service);
    const stream = await salma.stream();
    await until(() => stream.text());
    await stream.leave();
    gate.open();

    await until(() => store.selectFrom('explanations').selectAll().executeTakeFirst());
    expect((await salma.ask()).body.content).toBe('First, second.');
    expect(service.requests).toHaveLength(1);
  });

  test.each([
    ['takes its answer', {}, 'First, second.', 1],
    ['takes over if it fails', { finish: 'drop' }, USUAL_ANSWER, 2],
  ])('a second server waits for the first, and %s', async (_, reply, text, requests) => {
    const database = join(writeFolder(), 'rounds.sqlite');
    const { service, reviewer } = await startExplainerSite({ database });
    const second = await startExplainerSite({ database, service });
    const [salma, omar] = [await reviewer('salma'), await second.reviewer('omar')];
    const gate = holdHalfway(service, reply);

    const first = await salma.stream();
    await until(() => first.text());
    const waiting = await omar.stream();
    gate.open();
    await Promise.all([first.ended, waiting.ended]);
    expect(waiting.text()).toBe(text);
    expect(service.requests).toHaveLength(requests);
  });

  test('another language, feedback or wording gets its own', async () => {
    const database = join(writeFolder(), 'rounds.sqlite');
    const { reviewer, service } = await startExplainerSite({ database });
    const salma = await reviewer('salma');
    await salma.ask();
    await salma.ask(1, { language: 'ar' });
    await (await reviewer('omar', 'AV node')).ask();
    expect(service.requests).toHaveLength(3);

    const quiz = 'Physiology/Heart.gift';
    const files = { ...FILES, [quiz]: FILES[quiz].replace('the pacemaker', 'the usual pacemaker') };
    const edited = await startExplainerSite({ database, service, files });
    await (await edited.reviewer('salma')).ask();
    expect(service.requests).toHaveLength(4);
  });
});

describe('the daily limit', () => {
  test("it counts only a student's own successes, and lifts the next day", async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 1, 23, 0) });
    const { reviewer, service } = await startExplainerSite({ dailyExplanations: 1 });
    const [salma, omar] = [await reviewer('salma'), await reviewer('omar')];
    service.replyNext({ finish: 'drop' });
    expect((await salma.ask(1)).status).toBe(502);
    expect((await salma.ask(1)).status).toBe(200);
    expect((await omar.ask(1)).status).toBe(200);
    expect((await omar.ask(2)).status).toBe(200);
    expect((await salma.ask(2)).status).toBe(200);

    const refused = await salma.stream(3);
    await refused.ended;
    expect(refused.response.status).toBe(429);
    expect(JSON.parse(refused.raw()).code).toBe('explanation_limit');

    vi.setSystemTime(new Date(2027, 2, 2, 0, 1));
    expect((await salma.ask(3)).status).toBe(200);
  });

  test("asking in parallel doesn't get round it", async () => {
    const { reviewer, service } = await startExplainerSite({ dailyExplanations: 2 });
    const salma = await reviewer('salma');
    const replies = await Promise.all([1, 2, 3].map((slot) => salma.ask(slot)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
    expect(service.requests).toHaveLength(2);
  });

  test('of students who ask together, only one is charged', async () => {
    const { reviewer } = await startExplainerSite({ dailyExplanations: 1 });
    const [salma, omar] = [await reviewer('salma'), await reviewer('omar')];
    const together = await Promise.all([salma.ask(), omar.ask(), salma.ask(), omar.ask()]);
    expect(together.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect([(await salma.ask(2)).status, (await omar.ask(3)).status].sort()).toEqual([200, 429]);
  });

  test('failures are free, but not endless', async () => {
    const { reviewer, service } = await startExplainerSite();
    const salma = await reviewer('salma');
    service.replyNext(...Array(20).fill({ finish: 'length' }));
    for (let tries = 0; tries < 20; tries++) await salma.ask();
    expect((await salma.ask()).body.code).toBe('too_many_requests');
    expect(service.requests).toHaveLength(20);
  });
});
