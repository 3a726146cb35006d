import { standing as ar } from '#messages/ar/standing';
import { standing as en } from '#messages/en/standing';
import { daysFrom } from '../domain/days';
import { language, languages } from './language';

/** Apart from `messages`, so that they load with their pages. */
export const standingWords = () => ({ en, ar })[language];

/** "Mon 28 Dec, 9:00 pm", with the year if it is not near. */
export function formatMoment(time: number, now: number): string {
  const isFar = Math.abs(daysFrom(now, time)) > 180;
  return new Date(time).toLocaleString(languages[language].locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: isFar ? 'numeric' : undefined,
    hour: 'numeric',
    minute: '2-digit',
  });
}
