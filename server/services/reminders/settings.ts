import type { ReminderChange, ReminderChoices, ReminderSettings } from '#contract/reminders';
import { saveLocale } from '../../store/locales';
import { findReminders, saveReminders } from '../../store/reminders';
import type { Store } from '../../store/store';
import type { Caller } from '../sessions';

const ALL_OFF: ReminderChoices = {
  deadlines: false,
  announcements: false,
  study: false,
  studyAt: '18:00',
  quiet: true,
  quietFrom: '23:00',
  quietUntil: '07:00',
};

export function createReminderSettings(store: Store, requireChat: (caller: Caller) => unknown) {
  async function get({ userId }: Caller): Promise<ReminderSettings> {
    const row = await findReminders(store, userId);
    const choices = row ? (JSON.parse(row.choices) as ReminderChoices) : ALL_OFF;
    return { ...choices, isBlocked: row?.is_blocked === 1 };
  }

  async function set(caller: Caller, change: ReminderChange): Promise<ReminderSettings> {
    const { language, timeZone, origin, ...choices } = change;
    const isOn = choices.deadlines || choices.announcements || choices.study;
    if (isOn) requireChat(caller);

    const before = await findReminders(store, caller.userId);
    const hadNews = before && (JSON.parse(before.choices) as ReminderChoices).announcements;
    await saveLocale(store, caller.userId, { language, timeZone });
    await saveReminders(store, {
      user_id: caller.userId,
      choices: JSON.stringify(choices),
      origin: new URL(origin).origin,
      revision: (before?.revision ?? 0) + 1,
      news_since: hadNews ? before.news_since : Date.now(),
      is_blocked: 0,
      deadlines: '[]',
      deadlines_read_at: 0,
      poll_at: isOn ? Date.now() : null,
      wake_at: null,
    });
    return { ...choices, isBlocked: false };
  }

  return { get, set };
}
