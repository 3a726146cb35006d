import { annotations as ar } from '#messages/ar/annotations';
import { annotations as en } from '#messages/en/annotations';
import { language } from './language';

/** Apart from `messages`, so that they load with the first note or highlight. */
export const annotationWords = () => ({ en, ar })[language];
