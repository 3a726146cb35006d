import { screen, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import '../../src/pages/admin/admin-area';
import '../../src/pages/admin/announcements/announcements-page';
import '../../src/pages/admin/people/people-area';
import '../../src/pages/admin/status/status-page';
import {
  announcement,
  classListAt,
  courses,
  folderStatus,
  people,
  remarks,
} from '../../src/stories/administration';
import { aUser } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, dropped, on, once, refusal } from '../support/app/network';
import { openApp, reload } from '../support/app/open-app';
import {
  dialogCloses,
  field,
  fill,
  find,
  isTold,
  press,
  see,
  seeNo,
  user,
} from '../support/app/student';

const admin = aUser({ role: { privilege: 1000 } });

beforeEach(() => {
  on('openAnnouncements', () => undefined);
  on('listCourseChoices', () => courses);
});

test('an announcement outlives a reload and a dropped call, and an edit replaces nobody unasked', async () => {
  on('listAnnouncements', () => [announcement]);
  on('saveAnnouncement', () => undefined);
  once('saveAnnouncement', dropped);
  await openApp('/admin', { as: admin });
  await press('New announcement');
  await fill(/^Title/, 'No lecture today');
  await find('option', 'Physiology');
  await user.selectOptions(await find('combobox', 'For'), 'Physiology');
  await fill('Text', 'x'.repeat(3001));
  await see('This has 3001 characters. The most is 3000.');
  await fill('Text', 'Read chapter 4.');
  await reload();
  await press('Publish');
  await isTold('Could not reach the server, check your internet connection.');
  await press('Publish');
  await isTold('The announcement is published.');
  const [lost, sent] = callsTo('saveAnnouncement');
  expect(sent.id).toBe(lost.id);
  expect(sent.body).toMatchObject({
    title: 'No lecture today',
    text: 'Read chapter 4.',
    course: 'physiology',
  });

  once('saveAnnouncement', () => refusal('edit_conflict', 'Changed.', { revision: 5 }));
  await press('Edit');
  await press('Save');
  await press('Replace it with mine');
  await find('button', 'New announcement');
  expect(callsTo('saveAnnouncement').map(({ body }) => body.revision)).toEqual([0, 0, 1, 5]);
});

test('a class list is refused, mended, added through an outage, and its passwords kept until asked', async () => {
  let list = null;
  const reply = () => ({ list, problems: [] });
  const moveTo = (stage) => () => ((list = stage && classListAt(stage)), reply());
  on('getClassList', reply);
  on('uploadClassList', moveTo('preview'));
  on('confirmClassList', moveTo('adding'));
  on('closeClassList', moveTo(null));
  once('uploadClassList', () => ({ list: null, problems: remarks }));
  await openApp('/admin/people/class-list', { as: admin });
  await user.upload(await field('Choose a file'), new File(['a'], 'class.xlsx'));
  await see('There is no username.');
  await fill('Heading of the usernames', 'National ID');
  await press('Read again');
  await find('heading', '2 new accounts, and 1 already here');
  expect(callsTo('uploadClassList')[1].query).toEqual({
    name: 'class.xlsx',
    column: 'National ID',
  });

  await user.click(await find('checkbox', 'Anatomy'));
  await press('Add 3 students');
  await see('1 of 3');
  expect(callsTo('confirmClassList')[0].body).toEqual({ courses: ['anatomy'] });
  once('getClassList', dropped);
  await pass(1000);
  await see(/keeps trying/);
  list = classListAt('done');
  await pass(1000);
  await see('kmtp-4w7r-x2c1');

  await press('Finish');
  const warning = await find('dialog', 'Finish');
  expect(callsTo('closeClassList')).toEqual([]);
  await press('Finish', warning);
  await seeNo('kmtp-4w7r-x2c1');
});

test('a new password is shown once, and a refused change says why', async () => {
  on('getClassList', () => ({ list: null, problems: [] }));
  on('listPeople', () => ({ total: 1, people: people.slice(0, 1) }));
  on('resetPassword', () => ({ password: 'fresh-words' }));
  on('changePerson', () => refusal('last_administrator', 'One has to stay.'));
  await openApp('/admin/people', { as: admin });
  await user.click(await see('mona'));
  await press('Reset password');
  await press('Reset password', await find('dialog'));
  await see('fresh-words');
  await press('Close', await find('dialog'));
  await dialogCloses();

  await press('Remove as administrator');
  const dialog = await find('dialog', 'Remove as administrator');
  await press('Remove as administrator', dialog);
  expect(await find('alert', undefined, dialog)).toHaveTextContent('One has to stay.');
  expect(screen.queryByText('fresh-words')).not.toBeInTheDocument();
  expect(callsTo('changePerson')[0].body).toEqual({ isAdmin: false });
});

test('each part has its own verdict, and a check that fails leaves no old one', async () => {
  on('getPlatformStatus', () => folderStatus);
  on('getTelegramStatus', () => ({ state: 'working', link: null, fault: null }));
  on('getExplainerStatus', () => ({ state: 'untried', error: null }));
  on('tryExplainer', () => ({ state: 'working', error: null }));
  const shows = async (part, verdict) => see(verdict, await find('region', part));
  await openApp('/admin/status', { as: admin });
  await shows('Content folder', 'Needs a look');
  await shows('Telegram', 'Working');
  expect(callsTo('tryExplainer')).toEqual([]);
  const error = {
    code: 'explainer_failed',
    userMessage: 'Tell an administrator.',
    params: { reason: 'keyRefused' },
  };
  once('tryExplainer', () => ({ state: 'failing', error }));
  await press('Try it');
  await shows('AI explanations', /Check AI_API_KEY/);
  await press('Try it');
  await shows('AI explanations', 'Working');

  on('getTelegramStatus', () => refusal('too_many_requests'));
  await press('Check again');
  await shows('Telegram', 'Not checked');
  expect(within(await find('region', 'Telegram')).queryByText(/answers the bot/)).toBeNull();
});
