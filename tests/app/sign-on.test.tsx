import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { callsTo, on, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import { field, fill, find, isAt, logOut, press, see, signIn, user } from '../support/app/student';

const START = "Sign in on your faculty's page";
const [checksum, token, privateToken] = ['c'.repeat(32), 't'.repeat(32), 'p'.repeat(64)];
const LINK = `moodlemobile://token=${btoa([checksum, token, privateToken].join(':::'))}`;

async function visit(offer = {}) {
  const launchUrl = 'https://moodle.example/launch.php?confirmed=1';
  site.config.signOn = { launchUrl, isOnlyWay: false, canReturn: false, ...offer };
  await openApp('/login', { as: null });
}

const launchQuery = async () =>
  Object.fromEntries(new URL((await find('link', /Open your faculty's page/)).href).searchParams);

test('a wrong password points to sign-on, which outlives a discarded tab and a wrong link', async () => {
  await visit();
  await signIn('salma', { password: 'wrong' });
  await see(/its password does not work here/);
  await press(START);
  const { passport, urlscheme } = await launchQuery();
  expect(urlscheme).toBe('web+rounds');
  await user.click(await see('Remember me'));

  await reload();
  expect((await launchQuery()).passport).toBe(passport);
  await fill('Copied link', 'https://moodle.example/launch.php');
  await see(/That is not the link/);

  on('signOn', () => refusal('sign_on_mismatch'));
  await user.clear(await field('Copied link'));
  await user.paste(` ${LINK}\n`);
  await press('Sign In');
  await see(/sign_on_mismatch/);

  on('signOn', () => ({ token: 'platform-salma' }));
  await press('Sign In');
  await isAt('/categories');
  expect(callsTo('signOn').at(-1).body).toEqual({ passport, checksum, token });
  expect(JSON.stringify({ ...localStorage })).not.toMatch(new RegExp(`${passport}|${token}`));

  await logOut();
  await find('button', 'Sign in as Salma');
  await field('Password');
});

test('a site that asks for the browser has no form, and takes back only a link that was asked for', async () => {
  const returned = `/login#sign-on=${encodeURIComponent(LINK)}`;
  await visit({ isOnlyWay: true });
  await openApp(returned, { as: null });
  await find('button', START);
  expect(screen.queryByLabelText('Password')).not.toBeInTheDocument();
  expect([location.hash, callsTo('signOn')]).toEqual(['', []]);

  await press(START);
  const { passport } = await launchQuery();
  await press('Back');
  await press(START);
  expect((await launchQuery()).passport).not.toBe(passport);

  await openApp(returned, { as: null });
  await isAt('/categories');
  expect(location.href).not.toContain('token');
});
