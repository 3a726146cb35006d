import { reminders as ar } from '#messages/ar/reminders';
import { reminders as en } from '#messages/en/reminders';
import { language } from './language';

/** Apart from `messages`, so that they load with their page. */
export const reminderWords = () => ({ en, ar })[language];
