import { lecture as ar } from '#messages/ar/lecture';
import { lecture as en } from '#messages/en/lecture';
import { language } from './language';

/** Apart from `messages`, so that they load with their page. */
export const lectureWords = () => ({ en, ar })[language];
