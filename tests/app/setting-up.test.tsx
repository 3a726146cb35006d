import { screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import '../../src/pages/inbox-page';
import '../../src/pages/setup-page';
import { stored } from '../support/app/browser';
import { aUser, NOW } from '../support/app/builders';
import { eventually } from '../support/app/clock';
import { callsTo, hold, linesOf, on, once, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  field,
  fill,
  find,
  isAt,
  isTold,
  notices,
  press,
  see,
  seeNo,
  signIn,
  textsOf,
  user,
} from '../support/app/student';

const newcomer = { token: 'platform-mona', remember: false };
const NAME = ['Mona', 'Adel', 'Said', 'Fathy'];
const ENGLISH = ['First name', 'Second name', 'Third name', 'Fourth name'];
const NO_TELEGRAM = 'You have to connect your telegram account first.';

const openSetup = () => openApp('/setup', { as: newcomer });
const options = () => textsOf(screen.getAllByRole('option'));

async function fillName() {
  for (const [index, label] of ENGLISH.entries()) await fill(label, NAME[index]);
}

async function pick(label, option) {
  await user.click(await field(label));
  await user.click(await find('option', option));
  await eventually(() => expect(screen.queryByRole('option')).not.toBeInTheDocument());
}

async function finish() {
  await press('Finish');
  await isAt('/categories');
  return callsTo('createUser').at(-1).body;
}

async function connect() {
  await fill(/^Password/, ' K7Q2 ');
  await press('Check');
}

beforeEach(() => {
  on('createUser', ({ body }) => ({ token: aUser({ _id: 'mona-id', ...body }).token }));
  on('linkTelegram', () => ({ _id: 'chat1', firstName: 'Mony', images: ['photo1'] }));
  on('getImage', () => ({ dataUri: 'data:image/png;base64,AA==' }));
});

test('a first sign-in leads through setup, even across a reload, to the page she wanted', async () => {
  await openApp('/quizzes/quiz1', { as: null });
  await signIn('mona', { remember: true });
  await isAt('/setup');
  await isTold('Set up your profile first.');
  await reload();
  await find('heading', 'Setup');
  await find('heading', 'Personal Info');
  await see('Fields with * are required.');
  await see("You may leave this out if you don't know how it is spelled.");
  expect(await see('Name in English')).toHaveTextContent('*');
  expect(await see('Name in Arabic')).not.toHaveTextContent('*');
  await seeNo('Check');

  await fillName();
  await press('Finish');
  await isAt('/quizzes/quiz1');
  expect(callsTo('createUser')).toMatchObject([
    { line: 'POST /api/users', token: 'platform-mona' },
  ]);
  expect(stored('userState').saved).toHaveLength(1);
});

test('the welcome replaces the request for a profile', async () => {
  await openApp('/login', { as: null });
  await signIn('mona');
  await isTold('Set up your profile first.');
  await fillName();
  await finish();
  await isTold('Welcome, Mona.');
  expect(notices()).toEqual(['Welcome, Mona.']);
});

test('setup is only for someone who is signed in and has no profile', async () => {
  await openApp('/setup');
  await isAt('/categories');
  await openApp('/setup', { as: null });
  await isAt('/login');
  await openApp('/categories', { as: newcomer });
  await isAt('/setup');
  await press('Use another account');
  await isAt('/login');
});

test('the whole profile is sent, with Arabic-Indic digits read as numbers', async () => {
  await openSetup();
  await fillName();
  const arabic = ['منى', 'عادل', 'سعيد', 'فتحي'];
  for (const [index, input] of screen.getAllByLabelText(/^الاسم/).entries()) {
    await user.click(input);
    await user.paste(arabic[index]);
  }
  await pick('Gender', 'Female');
  await pick('Religion', 'Christian');
  await pick('Country', 'Egypt');
  const numbers = { Batch: '٤٢', Section: '0', Grade: '۳', 'Admission year': '٢٠٢٤' };
  for (const [label, text] of Object.entries(numbers)) await fill(label, text);
  expect(await finish()).toEqual({
    name: { en: NAME, ar: arabic },
    gender: 'f',
    religion: 'ch',
    country: 'eg',
    student: { batch: 42, section: 0, grade: 3, year: 2024 },
  });
});

test('each fault is pointed out once she tries to finish, and nothing is sent', async () => {
  site.config.messenger = { kind: 'telegram', link: null };
  await openSetup();
  await fill('الاسم الأول', 'منى');
  await fill('Batch', '-1');
  await seeNo("You can't leave your name empty");
  await press('Finish');
  await see("You can't leave your name empty", await find('group', 'Name in English'));
  await see("You can't leave a single field empty.", await find('group', 'Name in Arabic'));
  await see('Enter a whole number from 0 to 999999.');
  await see(NO_TELEGRAM);
  await fill('First name', 'Mona');
  await see("You can't leave a single field empty.", await find('group', 'Name in English'));
  expect(callsTo('createUser')).toEqual([]);
});

test('the country list shows five with flags, matches first, and Enter takes the first', async () => {
  await openSetup();
  await fillName();
  const country = await field('Country');
  await user.click(country);
  await find('option', 'Egypt');
  await user.paste('SU1d');
  await eventually(() => expect(options()[0]).toBe('Sudan'));
  expect(options()).toHaveLength(5);
  const first = await find('option', 'Sudan');
  expect(first.querySelector('img').getAttribute('src')).toMatch(/svg/);
  await eventually(() => expect(first).toHaveAttribute('data-highlighted'));
  await user.keyboard('{Enter}');
  await eventually(() => expect(country).toHaveValue('Sudan'));
  expect(callsTo('createUser')).toEqual([]);

  await press('Remove Sudan');
  await eventually(() => expect(country).toHaveValue(''));

  await user.click(country);
  await user.paste('Atlantis');
  await see('Nothing matches');
  await user.keyboard('{Enter}');
  await user.click(await field('Batch'));
  await eventually(() => expect(country).toHaveValue(''));
  expect(callsTo('createUser')).toEqual([]);

  await user.click(country);
  await user.paste('jordan');
  await user.tab();
  await eventually(() => expect(country).toHaveValue('Jordan'));
  await press('Remove Jordan');
  expect(await finish()).not.toHaveProperty('country');
});

test('she connects Telegram and adopts its picture', async () => {
  site.config.messenger = { kind: 'telegram', link: 'https://t.me/rounds_bot' };
  const release = hold('linkTelegram');
  await openSetup();
  expect(await find('button', 'Check')).toBeDisabled();
  expect(await find('link', 'Open the bot')).toHaveAttribute(
    'href',
    'https://t.me/rounds_bot?start=en',
  );
  await connect();
  await see('Connecting to telegram...');
  await release();
  await see('Welcome Mony');
  await press('Use Image');
  await fillName();
  expect(await finish()).toMatchObject({ telegram: 'chat1', image: 'photo1' });
  expect(linesOf('linkTelegram')).toEqual(['GET /api/telegram?password=K7Q2']);
});

test('Change clears the account and its picture, and a wrong code is explained', async () => {
  site.config.messenger = { kind: 'telegram', link: null };
  await openSetup();
  await fillName();
  await connect();
  await press('Use Image');
  await press('Change');
  await press('Finish');
  await see(NO_TELEGRAM);

  once('linkTelegram', () => refusal('telegram_code_invalid', 'That code has expired.'));
  await connect();
  await isTold('That code has expired.');
  await connect();
  await see('Welcome Mony');
  expect(await finish()).not.toHaveProperty('image');
});

test('her draft begins with her name, and outlives a reload, an expired token and a change of language', async () => {
  site.config.messenger = { kind: 'telegram', link: null };
  on('beginSetup', () => ({ _id: 'mona-id', name: 'Mona Adel Said' }));
  await openSetup();
  expect(await field('Third name')).toHaveValue('Said');
  await fill('Fourth name', 'Fathy');
  await connect();
  await press('Use Image');
  await reload();
  await see('Welcome Mony');

  once('createUser', () => refusal('session_ended'));
  await press('Finish');
  await isAt('/login');
  await signIn('mona');
  await pick('Gender', 'Female');
  await press(/العربية/);
  await eventually(async () => expect(await field('النوع')).toHaveValue('أنثى'));
  await press(/English/);
  const profile = { name: { en: NAME }, gender: 'f', telegram: 'chat1', image: 'photo1' };
  expect(await finish()).toMatchObject(profile);
  expect(stored('setupDraft:mona-id')).toBeNull();
});

test('an Arabic browser starts in Arabic', async () => {
  vi.spyOn(navigator, 'language', 'get').mockReturnValue('ar-EG');
  await openApp('/login', { as: null });
  await find('button', /English/);
  expect(document.documentElement.dir).toBe('rtl');
});

test('if the server fails, she is told and loses nothing that she typed', async () => {
  once('createUser', () => refusal('internal_error', 'The database is busy.'));
  await openSetup();
  await fillName();
  await press('Finish');
  await isTold('The database is busy.');
  expect((await finish()).name.en).toEqual(NAME);
});

test('in sample mode an inbox, labelled as a stand-in, gives the code', async () => {
  site.config.messenger = { kind: 'inbox', link: null };
  on('listInbox', () => []);
  on('startInbox', () => [
    { _id: '1', from: 'bot', sentAt: NOW, text: 'Your password:', code: 'K7Q2', document: null },
  ]);
  await openSetup();
  expect(await find('link', 'Open the sample inbox')).toHaveAttribute('href', '/inbox');
  await openApp('/inbox', { as: newcomer });
  await see(/^A stand-in for the Telegram bot/);
  await press('Send /start');
  await see('K7Q2');
});
