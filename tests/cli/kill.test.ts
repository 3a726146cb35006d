import { expect, test, vi } from 'vitest';
import { PROFILE } from '../support/server/test-server';
import { workIn } from './rounds';

vi.setConfig({ testTimeout: 180_000 });

const QUIZZES = ['a.gift', 'b.gift', 'c.gift', 'd.gift'];
const SLOTS = 60;
const KILL_AFTER = 90;

test('every save that was acknowledged is there after the server is killed', async () => {
  const gift = Array.from({ length: SLOTS }, (_, n) => `Question ${n} {=yes}`).join('\n\n');
  const { run, serve } = workIn(Object.fromEntries(QUIZZES.map((q) => [`courses/${q}`, gift])));
  await run('users add salma', { input: 'password' });
  const first = await serve({ CONTENT_DIR: 'courses' });
  const { token } = await first.signIn('salma', 'password', PROFILE);
  const attempts = [];
  for (const quiz of QUIZZES)
    attempts.push((await first.call('attempts/start', { quiz }, token))._id);

  const acknowledged = [];
  const save = (site, { id, slot }) => {
    const write = { slot, update: { written: `${id} ${slot}` }, revision: 0, writeId: `${slot}` };
    return site.call(`attempts/update/${id}`, write, token);
  };
  /** Saves until the server is gone, and gives the write that got no reply. */
  async function keepSaving(id) {
    for (let slot = 1; slot <= SLOTS; slot++) {
      const reply = await save(first, { id, slot }).catch(() => null);
      if (!reply) return { id, slot };
      expect(reply).toEqual({ slot, revision: 1 });
      if (acknowledged.push({ id, slot }) === KILL_AFTER) first.child.kill('SIGKILL');
    }
  }
  const unanswered = (await Promise.all(attempts.map(keepSaving))).filter(Boolean);
  expect(unanswered.length).toBeGreaterThan(0);
  expect((await first.stop()).code).toBeNull();

  const second = await serve({ CONTENT_DIR: 'courses' });
  for (const write of unanswered) {
    expect(await save(second, write)).toMatchObject({ slot: write.slot });
  }
  for (const id of attempts) {
    const { data } = await second.call(`attempts/${id}`, null, token);
    const saved = [...acknowledged, ...unanswered].filter((write) => write.id === id);
    expect(data.flatMap(({ written }) => written ?? [])).toEqual(
      saved.map(({ slot }) => `${id} ${slot}`),
    );
  }
});
