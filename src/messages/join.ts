import { join as ar } from '#messages/ar/join';
import { join as en } from '#messages/en/join';
import { language } from './language';

/** Apart from `messages`, so that they load with their page. */
export const joinWords = () => ({ en, ar })[language];
