import { signOn as ar } from '#messages/ar/sign-on';
import { signOn as en } from '#messages/en/sign-on';
import { language } from './language';

/** Apart from `messages`, so that only a site with browser sign-on loads them. */
export const signOnWords = () => ({ en, ar })[language];
