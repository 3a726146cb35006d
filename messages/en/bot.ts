/** What the Telegram bot says. It is sent as plain text. */
export const bot = {
  locale: 'en-GB-u-hc-h12',
  codes: {
    link: (code: string, minutes: number) =>
      `Your Rounds code is ${code}\n\nEnter it as the Telegram password and press Check. ` +
      `It works once, within ${minutes} minutes. Don't share it.`,
    reset: (code: string, minutes: number) =>
      `Your code for a new Rounds password is ${code}\n\nEnter it on the Forgot password page within ${minutes} minutes. ` +
      'It works once, and only for an account that is connected to this chat. Whoever has it can take that account, so give it to nobody.',
  },
  hint: 'Send /start to get a code for connecting your account.',
  due: (name: string, soon: string) => `⏰ ${name} is due ${soon}`,
  closes: (name: string, soon: string) => `⏰ ${name} closes ${soon}`,
  announcement: (course: string, title: string) => `📣 ${course}: ${title}`,
  study: (count: number) =>
    `📚 ${count} ${count === 1 ? 'question is' : 'questions are'} due in Study today.`,
  signInAgain: 'Your sign-in has run out. Sign in to Rounds again to keep getting reminders.',
};
