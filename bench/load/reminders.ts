import { mock } from 'node:test';
import { createInboxMessenger } from '../../server/messengers/inbox/inbox';
import { createMoodlePlatform } from '../../server/platforms/moodle/moodle-platform';
import { randomId } from '../../server/security/digest';
import { createVault } from '../../server/security/vault';
import { createServices } from '../../server/services/services';
import { openStore } from '../../server/store/store';
import { saveProfile } from '../../server/store/users';
import { countCalls, startWeek } from './stand-in';

/** Students share nothing here, so a few stand for any number. */
export const SAMPLE = 20;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const STEP_MINUTES = 5;
const NOON = Date.parse('2027-03-01T12:00:00+02:00');
const SITE = { sampleAccounts: [], maintenance: false, forgotPasswordUrl: null };
const ALL_ON = {
  deadlines: true,
  announcements: true,
  study: true,
  studyAt: '18:00',
  quiet: true,
  quietFrom: '23:00',
  quietUntil: '07:00',
  language: 'en',
  timeZone: 'Africa/Cairo',
  origin: 'https://rounds.example',
} as const;

export type ReminderCost = Awaited<ReturnType<typeof countReminders>>;

/** The real service on a simulated clock, with one quiz closing each evening that nobody has sat. */
export async function countReminders() {
  mock.timers.enable({ apis: ['Date'], now: NOON });
  const moodle = await startWeek((quiz) => NOON + DAY_MS / 3 + quiz * DAY_MS);
  const [store, secret] = [await openStore(':memory:'), randomId()];
  // Made anew at each step, since its caches run on the real clock.
  const start = () => {
    const platform = createMoodlePlatform({ url: moodle.url, store, vault: createVault(secret) });
    const parts = { store, secret, site: SITE, platform, messenger: createInboxMessenger(store) };
    return createServices(parts, (error) => {
      throw error;
    });
  };

  const { platform, sessions, reminders } = start();
  for (let id = 100; id < 100 + SAMPLE; id++) {
    const username = `student${id}`;
    moodle.users[username] = { ...moodle.users.student, id, username, token: username };
    const user = await sessions.register(await platform.signIn(username, username));
    await saveProfile(store, user.id, { name: { en: [username] }, telegram: `inbox:${user.id}` });
    const caller = await sessions.findCaller(user.id);
    if (caller) await reminders.set(caller, ALL_ON);
  }
  await start().reminding?.sendDue();
  await store.deleteFrom('inbox_messages').execute();
  moodle.calls.length = moodle.batched.length = 0;

  let busiestHour = 0;
  for (let hour = 0; hour < 24; hour++) {
    const before = moodle.calls.length;
    for (let minute = 0; minute < 60; minute += STEP_MINUTES) {
      mock.timers.tick(STEP_MINUTES * MINUTE_MS);
      await start().reminding?.sendDue();
    }
    busiestHour = Math.max(busiestHour, moodle.calls.length - before);
  }
  mock.timers.reset();
  const messages = await store.selectFrom('inbox_messages').select('position').execute();
  await store.destroy();
  moodle.stop();
  return { ...countCalls(moodle), busiestHour, messages: messages.length };
}
