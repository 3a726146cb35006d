import { offline as ar } from '#messages/ar/offline';
import { offline as en } from '#messages/en/offline';
import { language } from './language';

/** Apart from `messages`, so that they load with their page. */
export const offlineWords = () => ({ en, ar })[language];
