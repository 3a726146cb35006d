// Each statement of a Check or a page turn fails in turn, as if its server had died there. The
// same request then goes to a second server, and must not do its work twice.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startMoodle, startPortal } from '../../support/moodle/portal';
import { nerve } from '../../support/moodle/questions';
import { sitAttempt } from '../../support/moodle/sitting';
import { startCampus, writeFolder } from '../../support/server/campus';
import { stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { FAULTS, watchStatements } from './faults';

/** More than any of these requests has statements, so that each round has a question of its own. */
const ROUNDS = 90;
/** Longer than any lease that a fault leaves behind. */
const LEASE_MS = 7000;

async function onMoodle(database, settings) {
  const questions = Array.from({ length: ROUNDS }, (_, id) => ({ ...nerve, id, hints: ['Neck.'] }));
  const site = await startMoodle({ database, quiz: { questions, ...settings } });
  return { site, witness: await startPortal(site.moodle.url, { database }) };
}

async function onCampus(database) {
  const gift = Array.from({ length: ROUNDS }, (_, id) => `Nerve ${id}? {=Phrenic ~Vagus}`);
  const files = { 'q.gift': gift.join('\n\n'), 'q.yaml': 'id: 1\nnavigation: sequential' };
  const site = await startCampus({ files, database });
  return { site, witness: await startCampus({ folder: site.folder, database, users: [] }) };
}

/** Plays rounds until one runs with no fault. `fail` sends a request with that round's fault. */
async function atEachStatement(start, play) {
  const wait = stopClock();
  const during = watchStatements(FAULTS['lost connection']);
  const { site, witness } = await start(join(writeFolder(), 'store.sqlite'));
  const student = await site.signIn('student');
  const [here, there] = [await sitAttempt(student), await sitAttempt(witness.as(student.token))];
  let [round, hasFailed] = [0, true];
  async function fail(route, body) {
    hasFailed = (await during(round, () => here.send(route, body))).failed !== null;
    wait(LEASE_MS);
  }
  while (hasFailed) await play({ round: ++round, fail, there, moodle: site.moodle });
  expect(round).toBeGreaterThan(3);
}

test('a Check costs one try at most, wherever it is cut off', async () => {
  const start = (database) => onMoodle(database, { preferredbehaviour: 'interactive' });
  await atEachStatement(start, async ({ round: slot, fail, there, moodle }) => {
    expectOk(await there.save(slot, 'Vagus'));
    const command = there.commandFor(slot, 'check');
    await fail('act', command);
    const { checks } = moodle.attempts[0].slots[slot - 1];
    // The worst case: the question is open to a Check again by the time that the repeat comes.
    if (checks.length > 0) {
      expectOk(await there.readSlot(slot));
      expectOk(await there.act(slot, 'tryAgain'));
    }
    await there.send('act', command);
    // One that was cut off before it reached Moodle is left to the student's next tap.
    if (checks.length === 0) {
      expectOk(await there.readSlot(slot));
      expectOk(await there.act(slot, 'check'));
    }
    expect(checks).toHaveLength(1);
  });
});

test.each([
  ['the campus', onCampus],
  ['Moodle', (database) => onMoodle(database, { navmethod: 'sequential' })],
])('on %s, a page turns once and with its answer, wherever it is cut off', async (_name, start) => {
  let paper;
  await atEachStatement(start, async ({ round, fail, there }) => {
    paper = there;
    const turn = { page: round - 1, answers: [there.updateFor(round, 'Phrenic')] };
    await fail('next', turn);
    expect(expectOk(await there.send('next', turn)).paging.page).toBe(round);
  });
  const [{ slot }] = paper.entries();
  const left = expectOk(await paper.finish()).data.slice(0, slot - 1);
  expect(new Set(left.map(({ question }) => question.verdict))).toEqual(new Set(['correct']));
});
