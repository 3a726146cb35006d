// As SQLite tests itself: each statement of a request fails in turn, until one runs untouched.
// A second server, on a connection of its own, says what is really there.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startMoodle, startPortal } from '../../support/moodle/portal';
import { startCampus, writeFolder } from '../../support/server/campus';
import { sit, stopClock } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';
import { FAULTS, watchStatements } from './faults';

const files = {
  'q.gift': 'Which nerve supplies the diaphragm? {=Phrenic ~Vagus}\n\nName the bone. {=Humerus}',
  'q.yaml': 'id: 1',
};

const platforms = {
  async 'the campus'(database) {
    const site = await startCampus({ files, database });
    return { site, witness: await startCampus({ folder: site.folder, database, users: [] }) };
  },
  async Moodle(database) {
    const site = await startMoodle({ database });
    return { site, witness: await startPortal(site.moodle.url, { database }) };
  },
};

/** Each sets the scene, and gives the request and a check that its outcome is stored. */
const flows = {
  'sign-in': ({ site, witness }) => ({
    async send() {
      const reply = await site
        .as()
        .post('moodle/auth', { username: 'student', password: 'student' });
      return reply.status === 200 ? site.as().get(`moodle/auth?token=${reply.body.token}`) : reply;
    },
    check: async ({ token }) => expectOk(await witness.as(token).get('categories')),
  }),

  async start({ student, other }) {
    await (await sit(student, '1')).finish();
    const { length } = expectOk(await student.get('attempts?quiz=1'));
    return {
      send: () => student.post('attempts/start', { quiz: '1' }),
      async check({ _id }) {
        const attempts = expectOk(await other.get('attempts?quiz=1'));
        expect(attempts.slice(length)).toMatchObject([{ _id, status: 'inProgress' }]);
      },
    };
  },

  async save({ student, other }, round) {
    const { id, attempt, updateFor } = await sit(student, '1');
    const { revision } = attempt.data[0];
    const update = updateFor(1, revision % 2 ? 'Phrenic' : 'Vagus');
    const write = { slot: 1, update, revision, writeId: `write-${round}` };
    return {
      send: () => student.post(`attempts/update/${id}`, write),
      async check(saved) {
        expect(saved.revision).toBe(revision + 1);
        const { data } = expectOk(await other.get(`attempts/${id}`));
        expect(data[0]).toMatchObject({ ...update, revision: revision + 1 });
      },
    };
  },

  async submit({ student, other }) {
    const { id, updateFor } = await sit(student, '1');
    const answers = [{ slot: 1, update: updateFor(1, 'Phrenic'), revision: 0 }];
    return {
      send: () => student.post(`attempts/finish/${id}`, { answers }),
      async check() {
        const { status, data } = expectOk(await other.get(`attempts/${id}`));
        expect([status, data[0].question.verdict]).toEqual(['finished', 'correct']);
      },
    };
  },

  async 'practice review'({ student, witness }, round) {
    const sitting = await sit(student, '1');
    if (round === 1) await sitting.finish();
    const id = `review-${round}`;
    const question = sitting.question(1)._id;
    const review = { id, question, isRight: true, at: Date.now(), timeZone: 'Africa/Cairo' };
    return {
      send: () => student.post('study/reviews', { reviews: [review] }),
      async check() {
        const rows = await witness.store.selectFrom('study_reviews').select('id').execute();
        expect(rows).toHaveLength(round);
        expect(rows).toContainEqual({ id });
      },
    };
  },
};

// Moodle's adapter adds statements of its own. They get the fault that leaves most in doubt.
const cases = [
  ...Object.keys(FAULTS).map((fault) => ['the campus', fault]),
  ['Moodle', 'lost connection'],
];

describe.each(cases)('on %s, %s', (platform, fault) => {
  test.each(Object.keys(flows))('at any statement of a %s', async (flow) => {
    const wait = stopClock();
    const during = watchStatements(FAULTS[fault], { aroundReads: flow === 'save' });
    const { site, witness } = await platforms[platform](join(writeFolder(), 'store.sqlite'));
    const student = await site.signIn('student');
    const scene = { site, witness, student, other: witness.as(student.token) };

    for (let nth = 1; ; nth++) {
      // Past any wrong-password count that a failed sign-in could not give back.
      if (flow === 'sign-in') wait(11 * 60_000);
      const { send, check } = await flows[flow](scene, nth);
      const { reply, failed } = await during(nth, send);
      if (reply.status < 300) {
        // Past any lease that the fault left behind, which only another server has to wait for.
        wait(7000);
        await check(reply.body);
      } else {
        expect(reply.status, `${failed} failed`).toBeGreaterThanOrEqual(500);
        await check(expectOk(await send()));
      }
      if (failed === null) return expect(nth).toBeGreaterThan(3);
    }
  });
});
