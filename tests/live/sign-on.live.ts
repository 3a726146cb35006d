import { expect, test } from 'vitest';
import { launchAddress, readSignOnLink } from '../../src/domain/sign-on';
import { startPortal } from '../support/moodle/portal';
import { expectOk } from '../support/server/test-server';
import { signInOnPages } from './review-page';
import { site } from './settings';

test("the link on Moodle's launch page signs in, with its own passport only", async ({ skip }) => {
  const { as } = await startPortal(site.url);
  const { signOn } = expectOk(await as().get('config'));
  skip(!signOn?.isOnlyWay, 'The site\'s "Type of login" is not a browser window.');

  const passport = crypto.randomUUID();
  const open = await signInOnPages(site);
  const page = await open(launchAddress(signOn.launchUrl, { passport }).slice(site.url.length + 1));
  const reply = readSignOnLink(page.querySelector('#launchapp').getAttribute('href'));

  const other = await as().post('moodle/sign-on', { ...reply, passport: crypto.randomUUID() });
  expect(other.body.code).toBe('sign_on_mismatch');
  const { token } = expectOk(await as().post('moodle/sign-on', { ...reply, passport }));
  expect(expectOk(await as(token).get('users/setup')).name).toMatch(/\S/);
});
