import { reportReason as ar } from '#messages/ar/report-reason';
import { reportReason as en } from '#messages/en/report-reason';
import { language } from './language';

/** Apart from `messages`, so that they load with the form that uses them. */
export const reasonWords = () => ({ en, ar })[language];
