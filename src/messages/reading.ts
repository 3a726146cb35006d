import { reading as ar } from '#messages/ar/reading';
import { reading as en } from '#messages/en/reading';
import { language } from './language';

/** Apart from `messages`, so that they load with their pages. */
export const readingWords = () => ({ en, ar })[language];
