import { expect, test } from 'vitest';
import { OperatorError } from '../../../server/errors';
import { parseTrustedProxies } from '../../../server/http/trust-proxy';
import { startCampus } from '../../support/server/campus';

/** Ten wrong passwords, then the right one. Each comes from 127.0.0.1 with its own header. */
async function signInAfterFailures(trustProxy, failingFrom, thenFrom) {
  const anyone = (await startCampus({ parts: () => ({ trustProxy }) })).as();
  const signIn = (password, from) =>
    anyone.post('moodle/auth', { username: 'student', password }, { 'x-forwarded-for': from });
  for (let time = 0; time < 10; time++) await signIn('wrong', failingFrom);
  return (await signIn('student', thenFrom)).status;
}

test.each([
  ['is ignored by default', undefined, '192.0.2.1', '192.0.2.2', 429],
  ['is ignored from another proxy', '10.0.0.0/8', '192.0.2.1', '192.0.2.2', 429],
  ['tells students apart behind the proxy', '::1, 127.0.0.1', '192.0.2.1', '192.0.2.2', 200],
  ["counts only for the proxy's own part", 'Loopback', '192.0.2.1', '192.0.2.2, 192.0.2.1', 429],
])('a forwarded address %s', async (_, setting, failingFrom, thenFrom, status) => {
  expect(await signInAfterFailures(setting, failingFrom, thenFrom)).toBe(status);
});

test.each(['true', '1', '*', 'nginx', '0.0.0.0/0', '10.0.0.0/33', '127.0.0.1,'])(
  'TRUST_PROXY=%s stops the start, and says what to write',
  (setting) => {
    expect(() => parseTrustedProxies(setting)).toThrow(OperatorError);
    expect(() => parseTrustedProxies(setting)).toThrow('TRUST_PROXY must list');
  },
);
