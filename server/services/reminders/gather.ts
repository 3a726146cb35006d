import type { StudentNotice } from '#contract/notices';
import type { ThreadSummary } from '#contract/reading';
import type { ReminderChoices } from '#contract/reminders';
import { DAY_MS, HOUR_MS } from '../../durations';
import { hasCode } from '../../errors';
import type { PlatformWeek } from '../../platforms/platform';
import { digest } from '../../security/digest';
import type { ReminderRow } from '../../store/reminders';
import type { Caller } from '../sessions';
import type { Composer } from './compose';
import type { Appointment, Deadline, Schedule } from './schedule';

/** Deadlines cost the most to read and change the least. Each is read again before its reminder. */
const DEADLINES_FRESH_MS = 4 * HOUR_MS;
const DEADLINES_AHEAD_MS = 3 * DAY_MS;
const NEWS_FOR_MS = 7 * DAY_MS;

export interface Sources {
  platform: Pick<PlatformWeek, 'listDeadlines'>;
  listNews: (caller: Caller) => Promise<ThreadSummary[]>;
  /** The unread ones. */
  listNotices: (caller: Caller) => Promise<StudentNotice[]>;
  countDue: (caller: Caller) => Promise<number>;
}

export interface Student {
  caller: Caller;
  row: ReminderRow;
  choices: ReminderChoices;
  schedule: Schedule;
  compose: Composer;
  /** The names of the reminders that they have had. */
  sent: Set<string>;
}

/** One with no text is only crossed off. */
export interface Reminder {
  name: string;
  text: string | null;
}

/** Finds what a student should be told now, asking the platform only for what is due a look. */
export async function gather(sources: Sources, student: Student, isPoll: boolean) {
  const { caller, row, choices, schedule, compose, sent } = student;
  const now = Date.now();
  const isDue = ({ name, at }: Appointment) => at <= now && !sent.has(name);
  const dueFor = (deadline: Deadline) => schedule.remindersOf(deadline, now).filter(isDue);
  const learnt: Partial<ReminderRow> = {};
  const since = Math.max(row.news_since, now - NEWS_FOR_MS);

  async function deadlines(): Promise<Reminder[]> {
    const isStale = isPoll && row.deadlines_read_at <= now - DEADLINES_FRESH_MS;
    const isWanted =
      isStale || (JSON.parse(row.deadlines) as Deadline[]).flatMap(dueFor).length > 0;
    if (!choices.deadlines || !isWanted) return [];
    const period = { from: now, to: now + DEADLINES_AHEAD_MS };
    const unmet = await sources.platform.listDeadlines(caller.account, period);
    learnt.deadlines = JSON.stringify(unmet.map(({ _id, at }) => ({ _id, at })));
    learnt.deadlines_read_at = now;
    return unmet
      .toSorted((a, b) => a.at - b.at)
      .flatMap((item) => dueFor(item).map(({ name }) => ({ name, text: compose.deadline(item) })));
  }

  async function announcements(): Promise<Reminder[]> {
    if (!choices.announcements || !isPoll) return [];
    return (await sources.listNews(caller))
      .filter(({ isNew, postedAt }) => isNew && postedAt >= since)
      .map((thread) => ({ name: `news ${thread._id}`, text: compose.announcement(thread) }));
  }

  async function notices(): Promise<Reminder[]> {
    if (!choices.announcements) return [];
    return (await sources.listNotices(caller))
      .filter(({ at }) => at >= since)
      .map(({ _id, content }) => ({ name: `notice ${_id}`, text: compose.notice(content) }))
      .reverse();
  }

  async function nudge(): Promise<Reminder[]> {
    const due = choices.study ? schedule.nudges(now).find(isDue) : undefined;
    if (!due) return [];
    const count = await sources.countDue(caller);
    return [{ name: due.name, text: count > 0 ? compose.study(count) : null }];
  }

  // Begun together, so that they share their requests. One failing leaves the rest.
  const outcomes = await Promise.allSettled([deadlines(), announcements(), notices(), nudge()]);
  const found = outcomes.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  const failures = outcomes.flatMap((one): unknown =>
    one.status === 'rejected' ? [one.reason] : [],
  );
  const isSignedOut = failures.some((error) => hasCode(error, 'session_ended'));
  if (isSignedOut) {
    const name = `sign-in ${digest(caller.account.credential)}`;
    Object.assign(learnt, { deadlines: '[]', deadlines_read_at: 0 });
    found.push({ name, text: compose.signInAgain() });
  }
  const reminders = found.filter(({ name }) => !sent.has(name));
  return { reminders, learnt, failures: isSignedOut ? [] : failures };
}
