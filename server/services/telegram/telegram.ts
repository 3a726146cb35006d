import type { Language } from '#contract/explanations';
import type { Delivery, InboxMessage, TelegramProfile } from '#contract/telegram';
import type { Image } from '#contract/users';
import { AppError } from '../../errors';
import type { Inbox, Messenger } from '../../messengers/messenger';
import { digest } from '../../security/digest';
import { StoreLimiter, type Allowance } from '../../store/limiter';
import { findChatLanguage, saveLocale, USUAL_LOCALE, type Locale } from '../../store/locales';
import { findImage, saveLink } from '../../store/telegram-links';
import { endSend, sendOnce } from '../../store/telegram-sends';
import { saveProfile } from '../../store/users';
import type { Parts } from '../services';
import type { Caller } from '../sessions';
import { createLinkCodes } from './link-codes';
import { prepareDocument } from './outgoing-document';

const WRONG_CODES: Allowance = { points: 10, duration: 10 * 60 };
/** Telegram limits the bot as a whole, so one student must not use up everyone's share. */
const SENDS: Allowance = { points: 30, duration: 60 };

const SENT = {
  telegram: 'The file was sent to your telegram account.',
  inbox: 'The file was sent to your sample inbox.',
};
const UNDER_WAY = 'The file is already on its way.';
const CANCELLED = 'Sending was cancelled.';

type Dependencies = Pick<Parts, 'store' | 'secret' | 'platform' | 'messenger'>;

export function createTelegramService({ store, secret, platform, messenger }: Dependencies) {
  const codes = createLinkCodes(store, secret, 'link');
  const resetCodes = createLinkCodes(store, secret, 'reset');
  const wrongCodes = new StoreLimiter(store, WRONG_CODES);
  const sends = new StoreLimiter(store, SENDS);

  function requireMessenger(): Messenger {
    if (!messenger) throw new AppError('telegram_off');
    return messenger;
  }

  function requireInbox(): Inbox {
    const { inbox } = requireMessenger();
    if (!inbox) throw new AppError('not_found', { userMessage: 'This site has no sample inbox.' });
    return inbox;
  }

  async function link({ userId, profile }: Caller, code: string): Promise<TelegramProfile> {
    const bot = requireMessenger();
    const counter = `telegram-code:${userId}`;
    if (!(await wrongCodes.tryConsume(counter))) throw new AppError('too_many_requests');
    const sender = await codes.redeem(code);
    if (!sender || !bot.reaches(sender.chatId)) throw new AppError('telegram_code_invalid');
    await wrongCodes.reward(counter);

    const { chatId, firstName } = sender;
    const pictures = await bot.readPictures(chatId);
    const images = pictures.map((sizes) => ({ id: digest(userId, ...sizes), sizes }));
    await saveLink(store, userId, { chatId, images }, profile?.image);
    if (profile) await saveProfile(store, userId, { ...profile, telegram: chatId });
    return { _id: chatId, firstName, images: images.map(({ id }) => id) };
  }

  async function getImage({ userId }: Caller, id: string, size: number): Promise<Image> {
    const dataUri = await findImage(store, userId, id, size);
    if (!dataUri) throw new AppError('not_found');
    return { dataUri };
  }

  function requireChat({ profile }: Caller): string {
    const chatId = profile?.telegram ?? '';
    if (!requireMessenger().reaches(chatId)) throw new AppError('telegram_not_linked');
    return chatId;
  }

  async function sendResource(caller: Caller, resourceId: string): Promise<Delivery> {
    const [bot, chatId] = [requireMessenger(), requireChat(caller)];
    const key = { user_id: caller.userId, resource_id: resourceId };
    const outcome = await sendOnce(store, key, async (cancelled) => {
      const document = await prepareDocument(platform, caller.account, resourceId);
      if (!(await sends.tryConsume(`telegram-send:${caller.userId}`))) {
        throw new AppError('telegram_rate_limited');
      }
      await bot.sendDocument(chatId, document, cancelled);
    });
    if (outcome === 'cancelled') return { status: false, message: CANCELLED, isCancelled: true };
    return { status: true, message: outcome === 'sent' ? SENT[bot.kind] : UNDER_WAY };
  }

  function cancelSend({ userId }: Caller, resourceId: string): Promise<void> {
    return endSend(store, { user_id: userId, resource_id: resourceId });
  }

  async function noteLocale({ userId }: Caller, { language, timeZone }: Partial<Locale>) {
    if (!messenger || !language) return;
    await saveLocale(store, userId, { language, timeZone: timeZone ?? USUAL_LOCALE.timeZone });
  }

  function listInbox({ userId }: Caller): Promise<InboxMessage[]> {
    return requireInbox().list(userId);
  }

  async function startInbox(caller: Caller, language: Language = 'en'): Promise<InboxMessage[]> {
    const firstName = caller.profile?.name.en[0] ?? caller.account.username;
    await requireInbox().sendStart(caller.userId, firstName, language);
    return listInbox(caller);
  }

  function start(warn: (message: string) => void): void {
    messenger?.start({
      greet: (sender, language) => codes.issue(sender, language),
      offerReset: platform.roster && ((sender, language) => resetCodes.issue(sender, language)),
      languageOf: (chatId) => findChatLanguage(store, chatId),
      warn,
    });
  }

  async function stop(): Promise<void> {
    await messenger?.stop();
  }

  return {
    link,
    redeemResetCode: (code: string) => resetCodes.redeem(code),
    getImage,
    requireChat,
    sendResource,
    cancelSend,
    noteLocale,
    listInbox,
    startInbox,
    start,
    stop,
  };
}
