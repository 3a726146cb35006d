import { expect, test, vi } from 'vitest';
import { PROFILE } from '../support/server/test-server';
import { workIn } from './rounds';

// Each test starts the command several times.
vi.setConfig({ testTimeout: 120_000 });

const failure = (words) => ({ code: 1, stderr: expect.stringContaining(words) });

test('sample mode has its three accounts, the same after a restart, and keeps its data folder', async () => {
  const { run, serve } = workIn({ 'courses/q.gift': 'Q {T}' });
  const first = await serve();
  const student = await first.signIn('student', 'student');
  expect(student).toMatchObject({ telegram: `inbox:${student._id}`, role: { privilege: 0 } });
  expect((await first.signIn('admin', 'admin')).role.privilege).toBe(1000);
  expect((await first.signIn('newcomer', 'newcomer')).code).toBe('profile_missing');
  const sent = await first.call('telegram/send/resource/nerve-injuries', {}, student.token);
  expect(sent.status).toBe(true);
  const attempt = await first.call('attempts/start', { quiz: 'upper-limb' }, student.token);
  expect(await first.stop()).toEqual({
    code: 0,
    stdout: expect.stringContaining('newcomer'),
    stderr: '',
  });

  const second = await serve();
  expect((await second.signIn('student', 'student'))._id).toBe(student._id);
  expect((await second.call(`attempts/${attempt._id}`, null, student.token)).data).toEqual(
    attempt.data,
  );
  expect(await run('serve', { CONTENT_DIR: 'courses' })).toMatchObject(
    failure('the data of the sample campus'),
  );
});

test('an account added and promoted before any setting is chosen gets into a CONTENT_DIR', async () => {
  const { run, serve } = workIn({ 'courses/q.gift': 'Q {T}\n\nBroken {' }, { isAsShipped: true });
  expect((await run('users add Amira', { input: 'pass word\r\n' })).code).toBe(0);
  expect((await run('users promote AMIRA')).code).toBe(0);

  const site = await serve({ CONTENT_DIR: 'courses' });
  expect(await site.signIn('amira', 'pass word', PROFILE)).toMatchObject({
    role: { privilege: 1000 },
  });
  expect((await site.signIn('student', 'student')).code).toBe('invalid_credentials');

  expect((await run('users add omar', { input: 'كلمة السر' })).code).toBe(0);
  expect((await site.signIn('omar', 'كلمة السر')).code).toBe('profile_missing');

  const { token } = await site.signIn('amira', 'pass word');
  expect((await run('users reset-password amira', { input: 'another' })).code).toBe(0);
  expect((await site.call('users/sync', {}, token)).code).toBe('session_ended');
  expect((await site.signIn('amira', 'another')).username).toBe('amira');
  expect((await site.stop()).stderr).toMatch(/^q.gift:3: Question left out/);
});

test('a CONTENT_DIR from .env that does not exist is named', async () => {
  const { run } = workIn({ '.env': '\ufeffCONTENT_DIR=corses\r\n' });
  expect(await run('serve')).toMatchObject(
    failure('corses could not be read: there is no such folder.'),
  );
});

test('the users commands say why they refuse', async () => {
  const { run } = workIn();
  const moodle = { MOODLE_URL: 'https://moodle.example', DATA_DIR: 'other' };
  expect(await run('users add amira', { input: '\n' })).toMatchObject(failure('password is empty'));
  expect(await run('users promote amira')).toMatchObject(failure('no account named amira'));
  await run('users add amira', { input: 'one' });
  expect(await run('users add AMIRA', { input: 'two' })).toMatchObject(
    failure('already an account'),
  );
  expect(await run('users add omar', moodle)).toMatchObject(failure('their Moodle accounts'));
  expect(await run('users promote omar', moodle)).toMatchObject(failure('has signed in here yet'));
});
