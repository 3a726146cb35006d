import { beforeEach, expect, test, vi } from 'vitest';
import { writeFaults } from '../../inspector/faults';
import { createHostedInspector } from '../../inspector/page/hosted';
import { isRunning, NOTHING_YET, record, snapshotOf } from '../../inspector/page/record';
import { MAX_ENTRIES, restartWalk } from '../../inspector/page/walk';
import { writeWalk } from '../../inspector/page/walk-file';
import { faultyFetch } from '../../inspector/probe/faulty-fetch';
import { createProbe } from '../../inspector/probe/probe';
import * as runtime from '../../src/effects/runtime';
import { messages } from '../../src/messages';
import '../../src/pages/setup-page';
import { storeFromOtherTab } from '../support/app/browser';
import { aUser, omar, salma } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, on, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import * as student from '../support/app/student';

const { choose, fill, find, isAt, isTold, logOut, openAttempt, press, see, signIn } = student;

let probe, recording, toPage, toStately, openWindow, hosted;

beforeEach(() => {
  [recording, toPage, toStately] = [NOTHING_YET, [], []];
  const received = toStately;
  // A stand-in for the window of Stately's page, which is never loaded.
  openWindow = vi
    .spyOn(window, 'open')
    .mockReturnValue({ postMessage: (data) => received.push(data) });
  hosted = createHostedInspector();
  probe = createProbe((report) => {
    toPage.push(structuredClone(report));
    recording = record(recording, report);
    hosted.forward(report);
  });
  sessionStorage.clear();
  vi.stubGlobal(
    'fetch',
    faultyFetch(fetch, (call) => probe.reportEffect({ type: 'call.ended', call })),
  );
  const { startRuntime } = runtime;
  vi.spyOn(runtime, 'startRuntime').mockImplementation(() => startRuntime(probe));
});

function openStately() {
  hosted.open(recording.actors);
  window.dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } }));
}

const actorOf = (name) =>
  recording.actors.findLast((actor) => actor.name === name && actor.steps[0]);
const reaches = (name, value) =>
  eventually(() => expect(snapshotOf(actorOf(name))?.value).toEqual(value));
const failNext = (kind, path = '') => writeFaults([{ kind, path, isLasting: false }]);

function send(name, event) {
  probe.obey({ type: 'event.requested', sessionId: actorOf(name).sessionId, event });
  return recording.verdict.problem;
}

const savedWalk = () =>
  writeWalk(recording, { savedAt: new Date(), browser: 'A browser', appWidth: 390, faults: [] });

/** `event` is the one that carried the secrets, to show that the search is of the real thing. */
function expectKeptIn(secrets, event) {
  for (const posted of [toPage, toStately].map((reports) => JSON.stringify(reports))) {
    expect(posted.includes(`"type":"${event}"`)).toBe(true);
    expect(secrets.filter((secret) => posted.includes(secret))).toEqual([]);
  }
  expect(savedWalk()).toContain(`: ${event}`);
  expect(secrets.filter((secret) => savedWalk().includes(secret))).toEqual([]);
}

test('no password or token gets out of signing in, syncing or logging out', async () => {
  openStately();
  on('authenticate', () => ({ token: 'platform-salma' }));
  await openApp('/login', { as: null, saved: [omar] });
  await signIn('salma', { password: 'open sesame' });
  await isAt('/categories');
  await pass(100_000);
  await logOut();
  await press('Sign in as Omar');
  await isAt('/categories');
  storeFromOtherTab('userState', { current: null, saved: [omar.token] });
  await eventually(() =>
    expect(actorOf('session').steps[0].event.type).toBe('users.changedElsewhere'),
  );
  expect(callsTo('revokeSession')).toHaveLength(1);
  expectKeptIn(['open sesame', 'platform-salma', salma.token, omar.token], 'credentials.submitted');
});

test("no token or bot's password gets out of setup", async () => {
  openStately();
  const mona = aUser({ _id: 'mona-id' });
  site.config.messenger = { kind: 'telegram', link: null };
  on('linkTelegram', () => ({ _id: 'chat1', firstName: 'Mony', images: [] }));
  on('createUser', () => ({ token: mona.token }));
  await openApp('/login', { as: null });
  await signIn('mona');
  await find('heading', 'Setup');
  await pass(100);
  for (const part of ['First', 'Second', 'Third', 'Fourth']) await fill(`${part} name`, 'Mona');
  await fill(/^Password/, 'K7Q2XW');
  await press('Check');
  await reaches('telegramLink', 'connected');
  await press('Finish');
  await reaches('session', { signedIn: 'active' });
  expectKeptIn(['K7Q2XW', 'platform-mona', mona.token], 'password.submitted');
});

test('no enrolment key gets out', async () => {
  openStately();
  site.courses[0].enrolled = false;
  on('enrol', ({ body }, usual) => (body ? usual() : refusal('enrolment_key_needed')));
  await openApp('/courses/anatomy');
  await press('Enrol me');
  await fill(/^Enrolment key/, 'open sesame');
  await press('Enrol me');
  await reaches('enrol', 'enrolled');
  expectKeptIn(['open sesame', salma.token], 'confirmed');
});

test('no quiz password gets out, right or wrong', async () => {
  openStately();
  site.quiz.needsPassword = true;
  on('startAttempt', ({ body }, usual) =>
    body.password === 'open sesame' ? usual() : refusal('quiz_password_wrong', 'Wrong.'),
  );
  await openApp('/quizzes/quiz1');
  await press(messages.quiz.start);
  await fill(/^Quiz password/, 'open barley');
  await press('Start');
  await see('Wrong.');
  await fill(/^Quiz password/, 'open sesame');
  await press('Start');
  await reaches('attempt', { open: 'inProgress' });
  expectKeptIn(['open sesame', 'open barley', salma.token], 'confirmed');
});

test("Stately's page opens only when asked, and then learns of the actors already running", async () => {
  await openAttempt();
  await reaches('attempt', { open: 'inProgress' });
  expect(openWindow).not.toHaveBeenCalled();
  openStately();
  expect(openWindow).toHaveBeenCalledWith('https://stately.ai/inspect', 'xstateinspector');
  const { definition, snapshot } = toStately.find(({ name }) => name === 'attempt');
  expect(snapshot.value).toEqual({ open: 'inProgress' });
  expect(JSON.parse(definition).states.open.invoke.src).toBe('deadline');
});

test("a page's actor takes QA's events, survives bad ones, and ends with its page", async () => {
  await openAttempt();
  await reaches('attempt', { open: 'inProgress' });
  expect(send('attempt', { type: 'attempt.received' })).toMatch(/^Not sent, because the payload/);
  expect(send('attempt', { type: 'attempt.failed', failure: { code: 'oops' } })).toContain(
    "oops is not one of the server's",
  );
  expect(send('attempt', { type: 'attempt.failed', failure: { status: 500 } })).toContain(
    'no guard accepts it',
  );
  expect(send('attempt', { type: 'submit.requested' })).toBeNull();
  await find('dialog', 'Submit attempt');
  expect(recording.walked.attempt.at(-1)).toBe('open.inProgress: submit.requested');

  await press('Cancel');
  await student.dialogCloses();
  await student.follow(messages.attempt.back);
  await eventually(() => expect(isRunning(actorOf('attempt'))).toBe(false));
  expect(send('attempt', { type: 'submit.requested' })).toBe('This actor has stopped.');
});

test('a saved walk tells what happened in order, and what is left to walk', async () => {
  await openApp('/login', { as: null });
  await reaches('login', { ready: 'idle' });
  recording.walk = restartWalk(recording.walk, Date.now(), recording.actors.filter(isRunning));
  failNext('internal_error');
  await signIn('salma', { password: 'open sesame' });
  await reaches('login', { ready: 'failed' });
  await pass(1000);
  send('toast', { type: 'dismissed' });
  await reaches('toast', 'leaving');

  const text = savedWalk();
  const steps = [...text.matchAll(/^[\d:.]{12} +(login|call|QA|toast) +(.*)/gm)];
  expect(steps.map(([, who, what]) => `${who} ${what}`)).toEqual([
    'login already in ready.idle',
    'login ready: credentials.submitted → authenticating',
    'call POST /api/moodle/auth → 500 internal_error (faked by the inspector)',
    'login authenticating: authenticate failed → ready.failed',
    'toast started → running',
    'QA Sent dismissed',
    'toast running: dismissed → leaving',
  ]);
  expect(text).toContain('{"username":"salma","password":"••••"}');
  expect(text).toMatch(/login: 2 of 15 transitions walked\n[^]*not yet {2}ready: savedUser.picked/);
  expect(text).not.toContain('not yet  ready: credentials.submitted');
});

test('a step that repeats is written once', () => {
  const call = { line: 'GET /api/config', outcome: '200', isFaked: false };
  for (const at of [0, 500, 1000]) recording = record(recording, { type: 'call.ended', call }, at);
  expect(savedWalk()).toMatch(/-\n00:00:01.000 +call +GET .* \(the last of 3 in a row\)\n\n/);
});

test('a very long walk keeps its end, and says how much it lost', () => {
  for (let n = 1; n <= MAX_ENTRIES + 2; n++) {
    recording = record(recording, { type: 'page.opened', path: `/${n}` });
  }
  expect(savedWalk()).toMatch(/\(2 earlier steps were dropped\.\)\n.* \/3\n/);
  expect(savedWalk()).toContain(`/${MAX_ENTRIES + 2}\n`);
});

test('a fault waits for its path, strikes once, and never reaches the server', async () => {
  failNext('internal_error', 'update');
  await openAttempt();
  await choose(1, 'Radial');
  await reaches('answerQueue', { active: 'retrying' });
  expect(callsTo('updateAnswer')).toEqual([]);
  await pass(1000);
  await reaches('answerQueue', { active: 'idle' });
  expect(recording.calls.slice(0, 2)).toEqual([
    { line: 'POST /api/attempts/update/attempt1', outcome: '200', isFaked: false },
    { line: 'POST /api/attempts/update/attempt1', outcome: '500 internal_error', isFaked: true },
  ]);
});

test("going offline for one read outlasts the app's quiet second try", async () => {
  failNext('offline', 'GET /api/quizzes');
  await openApp('/quizzes/quiz1');
  await pass(300);
  await press(messages.tryAgain);
  await find('heading', 'Upper limb');
});

test('a slow call is made late', async () => {
  await openAttempt();
  failNext('slow', 'update');
  await choose(1, 'Radial');
  await pass(4900);
  expect(callsTo('updateAnswer')).toEqual([]);
  await pass(100);
  expect(callsTo('updateAnswer')).toHaveLength(1);
});

test('stale_answer brings a conflict with it', async () => {
  await openAttempt();
  failNext('stale_answer', 'update');
  await choose(1, 'Radial');
  await isTold(messages.attempt.conflictFound);
});
