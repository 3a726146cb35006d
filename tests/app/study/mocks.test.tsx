import { beforeAll, expect, test } from 'vitest';
import { mockResult, runningMock } from '../../../src/stories/mocks';
import { byStatus, outline } from '../../../src/stories/study-plans';
import { anAttempt } from '../../support/app/builders';
import { eventually } from '../../support/app/clock';
import { callsTo, dropped, on, once } from '../../support/app/network';
import { openApp, reload } from '../../support/app/open-app';
import { site } from '../../support/app/site';
import {
  choose,
  fill,
  find,
  follow,
  isAt,
  isTold,
  press,
  see,
  submit,
} from '../../support/app/student';

beforeAll(() => import('../../../src/pages/study/study-area'));

test('a mock is built, started once though a reply is lost, found again and submitted', async () => {
  const { _id } = runningMock;
  const mock = { withheld: 0, quizzes: {}, isLasting: true, isUnchecked: false };
  site.attempts.push(anAttempt(undefined, { _id, quiz: _id, number: 4, mock }));
  on('importReviews', () => ({ total: 1, waiting: 0, failed: 0 }));
  on('getStudyOutline', () => outline);
  on('countScope', () => ({ total: 3, byStatus }));
  on('startMock', () => ({ ...site.attempts[0], serverTime: Date.now() }));
  on('listMocks', () => [runningMock]);
  on('recordMockTimes', () => undefined);
  on('getMockResult', () => mockResult);
  once('startMock', dropped);

  await openApp('/study/build?as=mock');
  await see('3 questions match');
  await fill('Minutes', '30');
  await press('Start mock');
  await see(/The mock could not be started/);
  await press('Start mock');
  await isAt(`/study/mocks/${_id}`);
  const [first, second] = callsTo('startMock').map(({ body }) => body);
  // The 30 minutes are for the 3 that match, though the form asked for 20.
  expect(first).toMatchObject({ count: 3, minutes: 30 });
  expect(second).toEqual(first);
  // The device needs the list, to find the mock with no network.
  await eventually(() => expect(callsTo('listMocks')).not.toEqual([]));

  await reload();
  await follow('Back to mock exams');
  await follow('Continue');
  await find('heading', 'Mock exam 4');
  once('updateAnswer', dropped);
  await choose(1, 'Radial');
  await isTold('Could not reach the server, check your internet connection.');
  await submit();
  await isTold('Your mock exam has been submitted.');
  await see(/Anatomy/, await find('region', 'By topic'));
});
