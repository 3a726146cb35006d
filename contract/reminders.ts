import { z } from 'zod';
import { get, post } from './endpoint';
import { language } from './explanations';
import { timeZone } from './study';

const clockTime = z.iso.time({ precision: -1, error: 'use a time of day such as 18:30' });

export const reminderChoices = z.object({
  deadlines: z.boolean(),
  announcements: z.boolean(),
  study: z.boolean(),
  studyAt: clockTime,
  quiet: z.boolean(),
  quietFrom: clockTime,
  quietUntil: clockTime,
});
export type ReminderChoices = z.infer<typeof reminderChoices>;

const reminderSettings = reminderChoices.extend({
  /** Telegram refused the last one, so none is sent until the settings are saved again. */
  isBlocked: z.boolean(),
});
export type ReminderSettings = z.infer<typeof reminderSettings>;

const reminderChange = reminderChoices.extend({
  language,
  timeZone,
  /** Where the student opens Rounds, for the links in their own reminders. */
  origin: z.url({ protocol: /^https?$/ }).max(200),
});
export type ReminderChange = z.infer<typeof reminderChange>;

export const reminderEndpoints = {
  getReminders: get('student', '/reminders', {
    summary: 'Which reminders the caller gets over Telegram, and when',
    response: reminderSettings,
  }),
  setReminders: post('student', '/reminders', {
    summary: 'Change them; safe to repeat',
    body: reminderChange,
    response: reminderSettings,
  }),
};
