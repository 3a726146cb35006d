import { notices as ar } from '#messages/ar/notices';
import { notices as en } from '#messages/en/notices';
import { language } from './language';

/** Apart from `messages`, so that they load only when there is a notice. */
export const noticeWords = () => ({ en, ar })[language];
