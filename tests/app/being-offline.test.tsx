import { expect, test } from 'vitest';
import { pass } from '../support/app/clock';
import { callsTo, dropped, on, once, setOnline } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import { follow, isTold, notices, see, seeNo } from '../support/app/student';

const OFFLINE = "You're offline. Saved pages still work.";

test('over a working page there is one notice, and the page catches up when it goes', async () => {
  await openApp('/courses/anatomy');
  await see('Week 1');
  // The browser knows nothing of it, as on a network that leads nowhere.
  const calls = ['getConfig', 'syncUser', 'getCourse', 'listSections'];
  const recoveries = calls.map((name) => on(name, dropped));
  await pass(100_000);
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  await pass(300);
  await see(OFFLINE);
  await see('Week 1');
  expect(callsTo('listSections')).toHaveLength(3);
  expect(notices()).toEqual([]);

  site.sections[0].displayName = 'Week 2';
  recoveries.forEach((recover) => recover());
  await pass(5000);
  await seeNo(OFFLINE);
  await see('Week 2');
});

test('with nothing to show the usual messages stay, and one lost call is not being offline', async () => {
  once('getCategory', dropped);
  await openApp('/categories/term1');
  await pass(300);
  await see('Bones and nerves');
  await seeNo(OFFLINE);

  setOnline(false);
  await see(OFFLINE);
  await follow('Anatomy');
  await pass(300);
  await see('Could not reach the server, check your internet connection.');
  await isTold('An Unknown error occured, check your internet connection.');
  setOnline(true);
  await see('Week 1');
  await seeNo(OFFLINE);
});
