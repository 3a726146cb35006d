import type { ReminderChoices } from '#contract/reminders';
import { DAY_MS, MINUTE_MS } from '../../durations';
import { hasCode } from '../../errors';
import type { Messenger } from '../../messengers/messenger';
import { findLocale, USUAL_LOCALE } from '../../store/locales';
import { claimSent, noteChecked, readSent, releaseSent } from '../../store/reminders';
import type { ReminderRow } from '../../store/reminders';
import type { Store } from '../../store/store';
import type { Caller } from '../sessions';
import { createComposer } from './compose';
import { gather, type Reminder, type Sources, type Student } from './gather';
import { createSchedule, type Deadline } from './schedule';

/** Telegram's limit on one message. */
const MAX_MESSAGE_LENGTH = 4096;
const GAP = '\n\n';
const RETRY_MS = 5 * MINUTE_MS;
/** Longer than anything stays worth sending. */
const REMEMBER_MS = 30 * DAY_MS;

export interface CheckParts extends Omit<Sources, 'countDue'> {
  store: Store;
  messenger: Messenger;
  findCaller: (userId: string) => Promise<Caller | null>;
  countDue: (caller: Caller, timeZone: string) => Promise<number>;
  logError: (error: unknown) => void;
}

/** Sends one student what is due, in one message, and notes when to come back to them. */
export async function check(parts: CheckParts, row: ReminderRow, pollsDueBy: number) {
  const { store, messenger, logError } = parts;
  const now = Date.now();
  const caller = await parts.findCaller(row.user_id);
  const chatId = caller?.profile?.telegram;
  if (!caller || !chatId || !messenger.reaches(chatId)) {
    return noteChecked(store, row, { poll_at: now + DAY_MS, wake_at: null });
  }

  const locale = (await findLocale(store, caller.userId)) ?? USUAL_LOCALE;
  const choices = JSON.parse(row.choices) as ReminderChoices;
  const schedule = createSchedule(caller.userId, choices, locale.timeZone);
  if (schedule.isQuiet(now)) {
    const later = { poll_at: schedule.nextPoll(now), wake_at: schedule.afterQuiet(now) };
    return noteChecked(store, row, later);
  }

  const sent = await readSent(store, caller.userId);
  const compose = createComposer(locale, row.origin);
  const student = { caller, row, choices, schedule, compose, sent };
  const isPoll = row.poll_at !== null && row.poll_at <= pollsDueBy;
  const sources = { ...parts, countDue: () => parts.countDue(caller, locale.timeZone) };
  const { reminders, learnt, failures } = await gather(sources, student, isPoll);
  failures.forEach(logError);

  const batch = firstThatFit(reminders);
  try {
    await deliver(parts, student, chatId, batch);
  } catch (error) {
    if (hasCode(error, 'telegram_blocked', 'telegram_not_linked')) {
      return noteChecked(store, row, { is_blocked: 1, poll_at: null, wake_at: null });
    }
    logError(error);
  }

  const nextPoll = batch.length < reminders.length ? now + RETRY_MS : schedule.nextPoll(now);
  await noteChecked(store, row, {
    ...learnt,
    poll_at: isPoll ? nextPoll : row.poll_at,
    wake_at: nextWake({ ...student, row: { ...row, ...learnt } }, now),
  });
}

function firstThatFit(reminders: Reminder[]): Reminder[] {
  let length = 0;
  return reminders.filter(({ text }, index) => {
    length += (text?.length ?? 0) + GAP.length;
    return index === 0 || length <= MAX_MESSAGE_LENGTH;
  });
}

async function deliver(
  { store, messenger }: CheckParts,
  { caller: { userId }, sent }: Student,
  chatId: string,
  reminders: Reminder[],
): Promise<void> {
  if (reminders.length === 0) return;
  const names = reminders.map(({ name }) => name);
  const claimed = await claimSent(store, userId, names, Date.now() + REMEMBER_MS);
  const texts = reminders.flatMap(({ name, text }) => (text && claimed.includes(name) ? text : []));
  if (texts.length > 0) {
    await messenger.sendText(chatId, texts.join(GAP)).catch(async (error: unknown) => {
      await releaseSent(store, userId, claimed);
      throw error;
    });
  }
  for (const name of names) sent.add(name);
}

function nextWake({ row, choices, schedule, sent }: Student, now: number): number | null {
  const deadlines = choices.deadlines ? (JSON.parse(row.deadlines) as Deadline[]) : [];
  const times = [
    ...deadlines.flatMap((deadline) => schedule.remindersOf(deadline, now)),
    ...(choices.study ? schedule.nudges(now) : []),
  ]
    .filter(({ name }) => !sent.has(name))
    .map(({ at }) => (at > now ? at : now + RETRY_MS));
  return times.length > 0 ? Math.min(...times) : null;
}
