import { MAX_STUDENT_NUMBER } from '#contract/constants';

export const login = {
  title: 'Sign in',
  tagline: 'Your courses and quizzes, wherever you study.',
  withMoodle: "Use your faculty's Moodle account.",
  username: 'Username',
  usernameExample: 'e.g. salma.hassan',
  password: 'Password',
  passwordExample: 'e.g. ••••••••',
  remember: 'Remember me',
  forgot: 'Forgot password',
  submit: 'Sign In',
  disclaimer: 'This site is an unofficial passion project and is not run by any government entity.',
  sample: 'Sample campus. Each of these accounts has its name as password:',
  welcome: (name: string) => `Welcome, ${name}.`,

  savedUsers: 'Saved users',
  signInAs: (name: string) => `Sign in as ${name}`,
  savedExpired: 'Your saved sign-in has expired. Sign in again to continue.',
  deleteTitle: 'Delete User',
  deleteText: (name: string) => `Are you sure you want to delete ${name}?`,
  deleteConfirm: 'Yes',
};

export const setup = {
  title: 'Setup',
  required: 'Fields with * are required.',
  personal: 'Personal Info',
  whoSeesName: "This site's administrators see your name. Other students never do.",
  whoSeesRest:
    'The rest is optional. Nobody else is shown it, but whoever hosts this site stores it.',
  name: { en: 'Name in English', ar: 'Name in Arabic' },
  arabicHint: "You may leave this out if you don't know how it is spelled.",
  nameParts: {
    en: ['First name', 'Second name', 'Third name', 'Fourth name'],
    ar: ['الاسم الأول', 'الاسم الثاني', 'الاسم الثالث', 'الاسم الرابع'],
  },
  gender: 'Gender',
  genders: { m: 'Male', f: 'Female' },
  religion: 'Religion',
  religions: { mu: 'Muslim', ch: 'Christian', other: 'Other' },
  country: 'Country',
  choose: 'Choose',
  search: 'Type to search',
  student: 'Student Info',
  studentFields: { batch: 'Batch', section: 'Section', grade: 'Grade', year: 'Admission year' },
  finish: 'Finish',
  leave: 'Use another account',
  faults: {
    emptyName: "You can't leave your name empty",
    partialName: "You can't leave a single field empty.",
    badNumber: `Enter a whole number from 0 to ${MAX_STUDENT_NUMBER}.`,
    noTelegram: 'You have to connect your telegram account first.',
  },
};

export const telegram = {
  title: 'Telegram',
  instructions: 'Send /start to our bot, then enter the password that it gives you.',
  openBot: 'Open the bot',
  openInbox: 'Open the sample inbox',
  password: 'Password',
  check: 'Check',
  connecting: 'Connecting to telegram...',
  welcome: (name: string) => `Welcome ${name}`,
  change: 'Change',
  useImage: 'Use Image',
  cancelSend: (name: string) => `Cancel sending ${name}`,
  sendCancelled: 'Sending was cancelled.',
  sendNotCancelled: 'Could not cancel, so the file may still arrive.',
  connectTitle: 'Connect Telegram',
};

export const inbox = {
  title: 'Sample inbox',
  description:
    'A stand-in for the Telegram bot, in sample mode only. Nothing here leaves this site.',
  empty: 'No messages yet',
  emptyHint: 'Send /start for a password. Files that you send to Telegram arrive here too.',
  start: 'Send /start',
  copy: 'Copy',
  copied: 'Copied',
  from: { bot: 'Bot', student: 'You' },
};
