import { profile as ar } from '#messages/ar/profile';
import { profile as en } from '#messages/en/profile';
import { language } from './language';

/** Apart from `messages`, so that they load with their page. */
export const profileWords = () => ({ en, ar })[language];
