import { essays as ar } from '#messages/ar/essays';
import { essays as en } from '#messages/en/essays';
import { language } from './language';

/** Apart from `messages`, so that they load with the essays that use them. */
export const essayWords = () => ({ en, ar })[language];
