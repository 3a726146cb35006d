import { expect, test, vi } from 'vitest';
import { openDataDir } from '../../server/startup/data-dir';
import { parseSettings } from '../../server/startup/settings';
import { registerUser } from '../../server/startup/register-user';
import { failure } from '../operations/sitting';
import { writeFolder } from '../support/server/campus';
import { workIn } from './rounds';

vi.setConfig({ testTimeout: 120_000 });

// Starting asks nothing of Moodle, so neither address is called.
const OLD = 'http://moodle.example';
const NEW = 'https://moodle.example';

test("a Moodle's data follows it to a new address, once the operator says it is the same", async () => {
  const DATA_DIR = writeFolder({});
  const data = await openDataDir(parseSettings({ DATA_DIR, MOODLE_URL: OLD }));
  await registerUser(data, { id: '7', username: 'amira', credential: 'token' });
  await data.store.destroy();

  const { run } = workIn();
  const moved = { DATA_DIR, MOODLE_URL: NEW };
  expect(await run('serve', moved)).toMatchObject(failure('run: rounds moodle-moved'));
  expect(await run('moodle-moved', moved)).toMatchObject({ code: 0, stderr: '' });
  expect(await run('users promote amira', moved)).toMatchObject({ code: 0 });
});

test('data with no users changes platform, unless it is being served or the sample would take it', async () => {
  const { run, serve } = workIn({ 'courses/q.gift': 'Q {T}' });
  const campus = { CONTENT_DIR: 'courses' };
  const mistaken = await serve({ MOODLE_URL: OLD });
  expect(await run('serve', campus)).toMatchObject(failure('holds the data of the Moodle'));
  await mistaken.stop();
  expect(await run('serve')).toMatchObject(failure('cannot serve the sample campus'));
  await (await serve(campus)).stop();

  await run('users add amira', { input: 'password' });
  expect(await run('serve', { MOODLE_URL: NEW })).toMatchObject(failure('a CONTENT_DIR'));
  expect(await run('moodle-moved', { MOODLE_URL: NEW })).toMatchObject(
    failure('no data of a Moodle'),
  );
});
