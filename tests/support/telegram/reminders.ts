/** The body of `POST reminders`: all off, but for `changes`. */
export const reminderChange = (changes = {}) => ({
  deadlines: false,
  announcements: false,
  study: false,
  studyAt: '18:00',
  quiet: true,
  quietFrom: '23:00',
  quietUntil: '07:00',
  language: 'en',
  timeZone: 'Africa/Cairo',
  origin: 'https://rounds.example',
  ...changes,
});
