import { MIN_PASSWORD_LENGTH } from '#contract/constants';

export const profile = {
  language: 'Language',
  more: 'More',
  grades: 'Grades',
  news: 'All announcements',
  inbox: 'Sample inbox',
  data: 'Your data',
  retry: 'Try again',
  details: {
    edit: 'Edit details',
    title: 'Your details',
    save: 'Save',
    saved: 'Your details are saved.',
  },
  bar: { title: 'Navigation bar', show: 'Show' },
  telegram: {
    connected: 'Connected. Files and reminders go to your chat with the bot.',
    notConnected: 'Not connected. Connect it to get files and reminders.',
    usePicture: 'Use my Telegram picture',
    change: 'Change account',
    unlink: 'Unlink',
    unlinkTitle: 'Unlink Telegram',
    unlinkText:
      'Your reminders stop and your Telegram picture is removed. You can connect again at any time.',
  },
  devices: {
    title: 'Signed-in devices',
    current: 'This device',
    unknown: 'Unknown device',
    lastUsed: (when: string) => `Last used ${when}`,
    end: 'Log out',
    notLoaded: 'Could not load your devices.',
    hint: 'Logging out another device also ends its saved sign-in.',
  },
  password: {
    title: 'Password',
    change: 'Change',
    changeLabel: 'Change password',
    endsOthers: 'A new password logs you out on every other device.',
    current: 'Current password',
    code: 'Code from the bot',
    next: 'New password',
    hint: `At least ${MIN_PASSWORD_LENGTH} characters.`,
    repeat: 'New password again',
    save: 'Save password',
    changed: 'Your password is changed, and your other devices are logged out.',
    faults: {
      tooShort: `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`,
      differs: 'The two passwords differ.',
    },
  },
  forgot: {
    byBot: 'Reset it with Telegram',
    instructions:
      'Send /reset to our bot from the Telegram account that you connected, then enter the code that it gives you.',
    done: 'Your password is changed. Sign in with it.',
    noTelegram: 'No Telegram connected?',
    ask: 'Ask an administrator',
    askText:
      'Whoever runs Rounds for your class can give you a new password. Tell them your username.',
    elsewhere: "Reset it on your faculty's page",
    openElsewhere: 'Open the reset page',
  },
};
