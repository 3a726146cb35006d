import { fireEvent } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { eventually } from '../support/app/clock';
import { callsTo, dropped, hold, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { dialogCloses, field, fill, find, isTold, press, see, user } from '../support/app/student';
import { reminderChange } from '../support/telegram/reminders';

let saved;
const tick = async (name) => user.click(await find('checkbox', name));

beforeEach(() => {
  site.config.messenger = { kind: 'telegram', link: null };
  saved = { ...reminderChange(), isBlocked: false };
  on('getReminders', () => saved);
  on('setReminders', ({ body }) => (saved = { ...body, isBlocked: false }));
});

test('each change is saved, the latest last, and one that fails is taken back', async () => {
  await openApp('/profile');
  const release = hold('setReminders');
  await tick('Deadlines');
  await tick('Daily Study nudge');
  fireEvent.change(await field('At'), { target: { value: '20:30' } });
  await release();
  await see('Saved');
  expect(callsTo('setReminders')).toHaveLength(2);
  expect(saved).toMatchObject({ deadlines: true, study: true, studyAt: '20:30', language: 'en' });

  once('setReminders', dropped);
  await tick('Announcements');
  await isTold(
    'Your reminders were not changed: Could not reach the server, check your internet connection.',
  );
  expect(await find('checkbox', 'Announcements')).not.toBeChecked();
});

test('stopped reminders are resumed, after connecting Telegram if need be', async () => {
  saved = { ...saved, deadlines: true, isBlocked: true };
  once('setReminders', () => refusal('telegram_not_linked'));
  on('linkTelegram', () => ({ _id: 'chat1', firstName: 'Salma', images: [] }));
  await openApp('/profile');
  await press('Resume reminders');
  await fill(/^Password/, 'K7Q2', await find('dialog', 'Connect Telegram'));
  await press('Check');
  await dialogCloses();
  await eventually(() => expect(saved).toMatchObject({ deadlines: true, isBlocked: false }));
});
