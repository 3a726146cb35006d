import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { diagnose } from '../../../server/platforms/moodle/diagnose';
import { startMoodle } from '../../support/moodle/portal';
import { expectOk } from '../../support/server/test-server';

const OAUTH = '/auth/oauth2/login.php?id=7&wantsurl=%2F&sesskey=x';
const LAUNCH = '/admin/tool/mobile/launch.php?service=moodle_mobile_app&confirmed=1';
const passport = 'a-random-passport';

test.each([
  [{}, undefined, /^Signing in with a password skips Moodle's second factor/m],
  [{ typeoflogin: 2 }, [LAUNCH, true], /paste its link\. .*"URL scheme"[^]*second factor/],
  [{ typeoflogin: 3, providers: [OAUTH] }, [LAUNCH, true], /paste its link\./],
  [{ providers: [OAUTH] }, [`${LAUNCH}&oauthsso=7`, false], /or with a Moodle password/],
  [{ providers: [OAUTH, OAUTH.replace('7', '8')] }, [LAUNCH, false], /or with a Moodle password/],
  [{ providers: ['/auth/oidc/?id=1'] }, undefined, /only students with.*Via a browser window/],
])('a site with %j offers %j, and doctor says so', async (site, offer, words) => {
  const { moodle, student } = await startMoodle(site);
  expect(expectOk(await student.get('config')).signOn).toEqual(
    offer && { launchUrl: moodle.url + offer[0], isOnlyWay: offer[1], canReturn: false },
  );
  const findings = await diagnose(moodle.url);
  expect(findings.map(({ text, advice }) => `${text} ${advice}`).join('\n')).toMatch(words);
});

test('a link signs in only with its own passport, and a token that Moodle confirms', async () => {
  const { moodle, as, student } = await startMoodle({ typeoflogin: 2 });
  const checksum = createHash('md5').update(`${moodle.url}${passport}`).digest('hex');
  const proof = { passport, checksum, token: moodle.users.student.token };
  const send = (change) => as().post('moodle/sign-on', { ...proof, ...change });

  moodle.calls.length = 0;
  expect((await send({ passport: 'another-passport!' })).body.code).toBe('sign_on_mismatch');
  expect(moodle.calls).not.toContain('core_webservice_get_site_info');
  expect((await send({ token: 'made-up' })).body.code).toBe('sign_on_refused');

  const { token } = expectOk(await send());
  const session = as(expectOk(await as().get(`moodle/auth?token=${token}`)).token);
  expect(expectOk(await session.get('categories'))).toEqual(
    expectOk(await student.get('categories')),
  );

  moodle.isInMaintenance = true;
  expect((await send()).body.code).toBe('maintenance');
});
