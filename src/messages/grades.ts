import { grades as ar } from '#messages/ar/grades';
import { grades as en } from '#messages/en/grades';
import { language } from './language';

/** Apart from `messages`, so that they load with their pages. */
export const gradeWords = () => ({ en, ar })[language];
