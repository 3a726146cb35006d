import { bot as ar } from '#messages/ar/bot';
import { bot as en } from '#messages/en/bot';

/** All that the bot says, by language. */
export const botWords = { en, ar };
