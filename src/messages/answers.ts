import { answers as ar } from '#messages/ar/answers';
import { answers as en } from '#messages/en/answers';
import { language } from './language';

/** Apart from `messages`, so that they load with the questions that use them. */
export const answerWords = () => ({ en, ar })[language];
