import type { Language } from '#contract/explanations';
import type { Store } from './store';

export interface Locale {
  language: Language;
  timeZone: string;
}

export const USUAL_LOCALE: Locale = { language: 'en', timeZone: 'Africa/Cairo' };

export function findLocale(store: Store, userId: string): Promise<Locale | undefined> {
  return store
    .selectFrom('user_locales')
    .select(['language', 'time_zone as timeZone'])
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

/** Every open app reports it again and again, so it is written only when it differs. */
export async function saveLocale(store: Store, userId: string, { language, timeZone }: Locale) {
  const known = await findLocale(store, userId);
  if (known?.language === language && known.timeZone === timeZone) return;
  const row = { user_id: userId, language, time_zone: timeZone };
  await store
    .insertInto('user_locales')
    .values(row)
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
    .execute();
}

export async function findChatLanguage(store: Store, chatId: string) {
  const row = await store
    .selectFrom('telegram_links as link')
    .innerJoin('user_locales as locale', 'locale.user_id', 'link.user_id')
    .select('locale.language')
    .where('link.chat_id', '=', chatId)
    .executeTakeFirst();
  return row?.language;
}
