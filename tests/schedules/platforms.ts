import { Server } from 'node:http';
import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { API_LEVEL } from '#contract/constants';
import { createAccounts } from '../../server/platforms/campus/accounts';
import { answersIn } from '../../server/platforms/campus/attempts/records';
import { createCampus } from '../../server/platforms/campus/campus';
import { loadContent } from '../../server/platforms/campus/content/load-content';
import { createMoodlePlatform } from '../../server/platforms/moodle/moodle-platform';
import { createVault } from '../../server/security/vault';
import { SHORT } from '../support/moodle/questions';
import { startStandIn } from '../support/moodle/stand-in';
import { writeFolder } from '../support/server/campus';
import { SECRET } from '../support/server/test-server';
import { running } from './clock';

/**
 * Both platforms hold the same quiz: a multiple choice, a true or false, and a short answer. Each
 * gives `connect(store)` for a server's adapter, `readAttempts()` for the truth in the student's
 * words, read behind the adapter's back, with its page and each slot's Checks, and `close()`, as a teacher ends an attempt.
 */
export const QUIZ = '1';

const GIFT = 'Nerve? {=Phrenic ~Vagus ~Accessory}\n\nThree cusps. {F}\n\nBone? {=Humerus}';
const CHEAP_COST = { N: 16, r: 1, p: 1 };

export async function campus({ store, clock, minutes, rule, onWrite }) {
  const settings = [
    `id: ${QUIZ}`,
    minutes ? `timeLimitMinutes: ${minutes}` : '',
    { checks: 'feedback: immediate', pages: 'navigation: sequential' }[rule],
  ].join('\n');
  const content = loadContent(writeFolder({ 'q.gift': GIFT, 'q.yaml': settings }));
  const accounts = createAccounts(store, CHEAP_COST);
  const student = { ...(await accounts.add('student', 'student')), apiLevel: API_LEVEL };
  await accounts.add('other', 'other');
  const office = await createCampus({ store, content });
  const readRows = (table) => store.selectFrom(table).selectAll().execute();
  const labels = new Map();
  let labelledPage;

  async function readAttempts() {
    const attempts = await readRows('campus_attempts');
    const given = attempts[0] && (await answersIn(store, attempts[0]));
    const checks = rule === 'checks' ? await readRows('campus_checks') : [];
    if (attempts.length > 0 && attempts[0].page !== labelledPage) {
      labelledPage = attempts[0].page;
      for (const { slot, choices } of (await office.getAttempt(student, attempts[0].id)).questions)
        for (const { _id, displayLabel } of choices) labels.set(`${slot}:${_id}`, displayLabel);
    }
    return attempts.map(({ finished_at, page }) => ({
      page: page ?? 0,
      checks: [1, 2, 3].map((slot) => checks.filter((row) => row.slot === slot).length),
      status: finished_at === null ? 'inprogress' : 'finished',
      answers: [1, 2, 3].map((slot) => {
        const answer = given.get(slot) ?? {};
        return answer.written ?? labels.get(`${slot}:${answer.chosen}`) ?? '';
      }),
    }));
  }

  return {
    readAttempts,
    async connect(store) {
      const platform = await createCampus({ store, content, passwordCost: CHEAP_COST });
      return {
        ...platform,
        signIn: (...args) => clock.awaitReal(platform.signIn(...args)),
        getAttempt: (...args) => platform.getAttempt(...args).finally(onWrite),
        saveAnswers: (...args) => platform.saveAnswers(...args).finally(onWrite),
        act: (...args) => platform.act(...args).finally(onWrite),
        turnPage: (...args) => platform.turnPage(...args).finally(onWrite),
        finishAttempt: (...args) => platform.finishAttempt(...args).finally(onWrite),
      };
    },
    async close() {
      for (const { id } of await readRows('campus_attempts')) {
        await office.finishAttempt(student, id, []);
      }
    },
  };
}

export async function moodle({ link, minutes, overdueHandling, rule, behaviour, onWrite }) {
  // A socket would bring real time back in, so calls go straight to the stand-in's handler.
  const listen = vi.spyOn(Server.prototype, 'listen');
  const quiz = {
    questions: SHORT.map((question) => ({ ...question, hints: ['Think.', 'Think again.'] })),
    timelimit: minutes * 60,
    overduehandling: overdueHandling,
    ...{ checks: { preferredbehaviour: behaviour }, pages: { navmethod: 'sequential' } }[rule],
  };
  const site = await startStandIn({ quizzes: [quiz] });
  const [handle] = listen.mock.contexts[0].listeners('request');
  listen.mockRestore();
  await site.stop();

  async function answer(url, form) {
    const reply = { headers: {} };
    const response = {
      setHeader: (name, value) => (reply.headers[name] = value),
      writeHead: (status) => ({ end: (body) => Object.assign(reply, { status, body }) }),
    };
    await handle(Object.assign(Readable.from([String(form)]), { url, headers: {} }), response);
    await onWrite();
    return reply;
  }

  function wordsIn({ steps, order, question }) {
    const { answer = '' } = steps.at(-1) ?? {};
    if (answer === '' || question.type === 'shortanswer') return answer;
    return question.type === 'truefalse' ? ['False', 'True'][answer] : (order[answer] ?? '');
  }

  return {
    fetch(url, { body, signal }) {
      const sender = running.getStore();
      if (sender.server.isDead) return Promise.reject(new Error('The server has crashed.'));
      return link.send({ sender, signal, carryOut: () => running.run(sender, answer, url, body) });
    },
    connect: (store) => createMoodlePlatform({ url: site.url, store, vault: createVault(SECRET) }),
    readAttempts: () =>
      site.attempts.map(({ state, slots, currentpage }) => ({
        status: state,
        answers: slots.map(wordsIn),
        page: currentpage,
        checks: slots.map(({ checks }) => checks.length),
      })),
    close() {
      for (const attempt of site.attempts.filter(({ state }) => state === 'inprogress')) {
        Object.assign(attempt, { state: 'finished', timefinish: site.now(), sumgrades: 0 });
      }
    },
  };
}
