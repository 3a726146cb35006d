import { home as ar } from '#messages/ar/home';
import { home as en } from '#messages/en/home';
import { language, languages } from './language';

/** Apart from `messages`, so that they load with the first screen and not with the login page. */
export const homeWords = () => ({ en, ar })[language];

const STYLES = {
  /** "Monday 1 March" */
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  /** "Mon 1 Mar" */
  short: { weekday: 'short', day: 'numeric', month: 'short' },
  date: { day: 'numeric', month: 'short' },
  weekday: { weekday: 'short' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export const formatDay = (time: number, style: keyof typeof STYLES) =>
  new Date(time).toLocaleDateString(languages[language].locale, STYLES[style]);

export const formatPeriod = (from: number, to: number) =>
  new Intl.DateTimeFormat(languages[language].locale, {
    ...STYLES.date,
    year: 'numeric',
  }).formatRange(from, to);
