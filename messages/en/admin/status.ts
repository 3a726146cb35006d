const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export default {
  about: 'Whether each part of this site works.',
  checkAgain: 'Check again',
  levels: {
    ok: 'Working',
    warning: 'Needs a look',
    problem: 'Not working',
    off: 'Off',
    untried: 'Not tried',
    checking: 'Checking…',
    unknown: 'Not checked',
  },
  findings: { ok: 'Fine', warning: 'Warning', problem: 'Problem' },
  moodle: { title: 'Moodle', about: 'Checked with your own account. Nothing is changed there.' },
  content: {
    title: 'Content folder',
    summary: (courses: number, questions: number) =>
      `${counted(courses, 'course')} and ${counted(questions, 'question')} are being served.`,
    problems: (count: number) => `${counted(count, 'problem')} to mend`,
    notes: (count: number) => counted(count, 'note'),
    readOnly: 'Rounds may not write to the folder, so content cannot be changed from here.',
    heldBack: 'A change to the folder is not being served yet',
  },
  telegram: {
    title: 'Telegram',
    off: 'There is no bot. To send files and reminders, set TELEGRAM_BOT_TOKEN and restart.',
    sample: 'The sample inbox stands in for Telegram. Set TELEGRAM_BOT_TOKEN for a real bot.',
    working: 'Telegram answers the bot.',
    failing: 'Students cannot connect Telegram, or get files and reminders.',
    open: 'Open the bot',
  },
  explainer: {
    title: 'AI explanations',
    off: 'There is no AI service. To offer explanations, set AI_MODEL and AI_API_KEY and restart.',
    untried:
      'An AI service is set up. A trial sends it one short question, which it may charge for.',
    working: 'The AI service answered a trial question.',
    failing: 'The AI service failed a trial question.',
    /** Where a student would be told to tell an administrator. */
    remedies: {
      keyRefused: 'It refuses the key. Check AI_API_KEY, and restart.',
      forbidden: 'It does not allow this request. Check that the key may use AI_MODEL.',
      noCredit: 'The account is out of credit. Add some at the service.',
      badSettings: 'It does not accept the settings. Check AI_MODEL and AI_BASE_URL, and restart.',
    },
    try: 'Try it',
  },
};
