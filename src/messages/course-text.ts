import { courseText as ar } from '#messages/ar/course-text';
import { courseText as en } from '#messages/en/course-text';
import { language } from './language';

/** Apart from `messages`, which login has to load. */
export const courseTextWords = () => ({ en, ar })[language];
