import { standing as ar } from '#messages/ar/standing';
import { standing as en } from '#messages/en/standing';
import { language } from './language';

/** Apart from `messages`, so that they load with their pages. */
export const standingWords = () => ({ en, ar })[language];
