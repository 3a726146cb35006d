// What each release stored and answered, as tests/release/record.ts took it down.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { spellOutTex } from '../../server/html/formulas/formula-text';
import { createMoodlePlatform } from '../../server/platforms/moodle/moodle-platform';
import { createVault } from '../../server/security/vault';
import { startMoodle } from '../support/moodle/portal';
import { MIXED } from '../support/moodle/questions';
import { startCampus, writeFolder } from '../support/server/campus';
import { stopClock } from '../support/server/student';
import { expectOk, startServer } from '../support/server/test-server';
import { findBreaks } from './api-breaks';
import { anyAnswerTo, noteIdsIn, sitOnMoodle } from './sitting';

const RELEASES = 'tests/fixtures/releases';
const callerOf = (client) => async (path, body?) =>
  expectOk(await (body ? client.post(path, body) : client.get(path)));

/** Without the clock, the stand-in's port, and markup, which may be corrected. Words stay. */
function lasting(reply) {
  const isMarkup = (key) => key.startsWith('display');
  const wordsOf = (html) => html.replace(/<[^>]*>|\s/g, '');
  return JSON.parse(JSON.stringify(reply), (key, value) => {
    if (['serverTime', 'startedAt', 'finishedAt'].includes(key)) return typeof value;
    if (typeof value !== 'string') return value;
    // Plain text may keep 10⁹ raised and show a gap, and a list may spell a formula out.
    if (['text', 'correctAnswer'].includes(key)) {
      return spellOutTex(value)
        .normalize('NFKC')
        .replaceAll('−', '-')
        .replace(/_{5}|\s/g, '');
    }
    return (isMarkup(key) ? wordsOf(value) : value).replace(/127\.0\.0\.1:\d+/g, 'moodle');
  });
}

describe.each(readdirSync(RELEASES))('what %s stored', (release) => {
  const read = (file) => readFileSync(join(RELEASES, release, file), 'utf8');

  function unpack(platform) {
    const recorded = JSON.parse(read(`${platform}.json`));
    stopClock(recorded.at);
    const database = join(writeFolder(), 'rounds.sqlite');
    cpSync(join(RELEASES, release, platform, 'rounds.sqlite'), database);
    return { ...recorded, database, secret: read(`${platform}/secret`) };
  }

  async function openCampus() {
    const { database, secret, ...recorded } = unpack('campus');
    const folder = join(RELEASES, release, 'content');
    const site = await startCampus({ folder, database, users: [], parts: () => ({ secret }) });
    return { ...recorded, site };
  }

  async function openMoodle() {
    const { database, secret, ...recorded } = unpack('moodle');
    const { moodle, student } = await startMoodle({
      quizzes: [0, 100].map((shift) => ({
        questionsperpage: 5,
        questions: MIXED.map((one) => ({ ...one, id: one.id + shift })),
      })),
    });
    await sitOnMoodle(callerOf(student));
    const platformOn = (store) =>
      createMoodlePlatform({ url: moodle.url, store, vault: createVault(secret) });
    return {
      ...recorded,
      site: await startServer(({ store }) => ({ secret, platform: platformOn(store) }), database),
    };
  }

  describe.each([
    ['a campus', openCampus],
    ['a Moodle', openMoodle],
  ])('for %s', (_, open) => {
    test('gives its session the same replies, and Anki the same notes', async () => {
      const { site, token, replies, noteIds } = await open();
      const student = site.as(token);
      for (const [path, reply] of Object.entries(replies)) {
        const now = lasting(expectOk(await student.get(path)));
        expect(now, path).toMatchObject(lasting(reply));
      }
      // A type that the release could not read adds a note.
      const exported = noteIdsIn((await student.get('study/anki')).response.rawPayload);
      expect(exported).toEqual(expect.arrayContaining(noteIds));
    });

    test('has an open attempt that takes answers as they were queued, and is graded', async () => {
      const { site, replies } = await open();
      const call = callerOf(await site.signIn('student'));
      const { _id, data } = Object.values(replies).find(({ status }) => status === 'inProgress');
      const answers = data.map(({ question }) => anyAnswerTo(question));
      for (const [index, { slot, revision }] of data.entries()) {
        const update = answers[index];
        if (update) await call(`attempts/update/${_id}`, { slot, update, revision });
      }
      const finished = await call(`attempts/finish/${_id}`, {});
      expect(finished).toMatchObject({ status: 'finished', data: answers.map((one) => one ?? {}) });
    });
  });

  test('its content folder has no problem, and a new attempt has the same questions', async () => {
    const { site, token, replies } = await openCampus();
    expect(site.problems).toEqual([]);
    const call = callerOf(site.as(token));
    const idsIn = ({ data }) =>
      data.map(({ question }) => [question, ...question.choices].map(({ _id }) => _id));
    for (const old of Object.values(replies).filter(({ data }) => data)) {
      await call(`attempts/finish/${old._id}`, {});
      expect(idsIn(await call('attempts/start', { quiz: old.quiz }))).toEqual(idsIn(old));
    }
  });

  test('every route and field of its API still holds', async () => {
    const { site } = await openCampus();
    const [released, current] = [
      JSON.parse(read('openapi.json')),
      await callerOf(site.as())('openapi.json'),
    ];
    expect(findBreaks(released, current)).toEqual([]);

    delete current.paths['/api/quizzes/{id}'];
    delete current.components.schemas.OpenQuestion.properties.choiceLayout;
    current.paths['/api/attempts/start'].post.requestBody.content[
      'application/json'
    ].schema.required.push('pin');
    expect(findBreaks(released, current).join('\n')).toMatch(
      /(?=.*quizzes)(?=.*start.*pin)(?=.*attempts\/\{id\})/s,
    );
  });
});
