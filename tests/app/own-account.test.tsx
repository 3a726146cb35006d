import { within } from '@testing-library/react';
import { expect, test } from 'vitest';
import '../../src/pages/profile/details-page';
import '../../src/pages/profile/forgot-password-page';
import '../../src/pages/profile/profile-page';
import { stored } from '../support/app/browser';
import { aUser, NOW } from '../support/app/builders';
import { callsTo, on, once, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  dialogCloses,
  field,
  fill,
  find,
  isAt,
  isTold,
  press,
  see,
  seeNo,
  user,
} from '../support/app/student';

const BOT = { kind: 'telegram', link: 'https://t.me/rounds_bot' };

async function typeNewPassword(repeated = 'long enough') {
  await fill('New password', 'long enough');
  await fill('New password again', repeated);
  await press('Save password');
}

test('she mends her name, and a reload midway loses nothing', async () => {
  on('editProfile', ({ body }) => ({ token: aUser(body).token }));
  await openApp('/profile', { as: aUser({ country: 'sd', student: { batch: 58 } }) });
  await user.click(await find('link', 'Edit details'));
  await user.clear(await field('First name'));
  await fill('First name', 'Selma');
  await reload();
  await press('Save');
  await isAt('/profile');
  await see(/^Selma /);
  expect(callsTo('editProfile')[0].body).toMatchObject({ country: 'sd', student: { batch: 58 } });
  expect(stored('setupDraft:salma-id')).toBeNull();
});

test('she unlinks Telegram, ends a device, changes her password and hides the bar', async () => {
  site.config.messenger = BOT;
  let devices = [
    { _id: 'here', name: 'Chrome, Android', lastUsedAt: NOW, isCurrent: true },
    { _id: 'lab', name: 'Firefox, Windows', lastUsedAt: NOW, isCurrent: false },
  ];
  on('getReminders', () => refusal('internal_error'));
  on('listDevices', () => devices);
  on('endDevice', ({ id }) => void (devices = devices.filter(({ _id }) => _id !== id)));
  on('unlinkTelegram', () => ({ token: aUser({ telegram: undefined }).token }));
  on('changeOwnPassword', () => undefined);
  await openApp('/profile', { as: aUser({ telegram: 'chat1' }) });

  await press('Unlink');
  await user.click(
    within(await find('dialog', 'Unlink Telegram')).getByRole('button', { name: 'Unlink' }),
  );
  await dialogCloses();
  await find('button', 'Connect Telegram');

  await press(/^Log out: Firefox/);
  await seeNo('Firefox, Windows');

  once('changeOwnPassword', () => refusal('password_wrong', 'That is not your current password.'));
  await press('Change password');
  await fill('Current password', 'old');
  await typeNewPassword('long enoug');
  await see('The two passwords differ.');
  await user.type(await field('New password again'), 'h{Enter}');
  await see('That is not your current password.');
  await press('Save password');
  await isTold('Your password is changed, and your other devices are logged out.');
  expect(callsTo('changeOwnPassword')[1].body).toEqual({ current: 'old', password: 'long enough' });

  await user.click(await find('checkbox', 'Show'));
  expect(stored('navBarState').visible).toBe(false);
});

test('Forgot password leads to the bot, and says whom else to ask', async () => {
  Object.assign(site.config, { messenger: BOT, adminContact: '@class_rep' });
  on('resetOwnPassword', () => undefined);
  await openApp('/login', { as: null });
  await user.click(await find('link', 'Forgot password'));
  await see('@class_rep');
  expect(await find('link', 'Open the bot')).toHaveAttribute('href', `${BOT.link}?start=reset-en`);
  await fill('Code from the bot', 'K7Q2');
  await fill('Username', 'salma');
  await typeNewPassword();
  await isAt('/login');
  expect(callsTo('resetOwnPassword')[0].body).toEqual({
    username: 'salma',
    code: 'K7Q2',
    password: 'long enough',
  });
});
