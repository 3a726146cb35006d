export const reminders = {
  title: 'Telegram reminders',
  deadlines: 'Deadlines',
  deadlinesHint: 'A day and an hour before one that you have not met.',
  announcements: 'Announcements',
  announcementsHint:
    'Within about an hour of a new one. Also news of your reports, regrades and essays.',
  study: 'Daily Study nudge',
  studyHint: 'On days when questions are due.',
  studyAt: 'At',
  quiet: 'Quiet hours',
  quietHint: 'Nothing is sent. A deadline in the night is mentioned before they begin.',
  quietFrom: 'From',
  quietUntil: 'Until',
  saving: 'Saving…',
  saved: 'Saved',
  blocked:
    'Reminders have stopped, because Telegram refused the last one. Unblock the bot, then resume them.',
  resume: 'Resume reminders',
  notLoaded: 'Your reminders could not be loaded.',
  notSaved: (cause: string) => `Your reminders were not changed: ${cause}`,
};
