import type { Language } from '#contract/explanations';
import type { InboxMessage } from '#contract/telegram';

/** Where students get link codes and files. Failures are `AppError`s that say what to do. */
export interface Messenger {
  readonly kind: 'telegram' | 'inbox';
  /** Only on a messenger whose chats are shown inside the app. */
  readonly inbox?: Inbox;

  /** Where a student finds the bot, once that is known. */
  link(): string | null;
  /** False for a chat that was linked through another kind of messenger. */
  reaches(chatId: string): boolean;
  /** Only on one that leaves this server: asks now, for what is wrong, in words that hold no secret. */
  findFault?: () => Promise<string | null>;

  /** Begins answering `/start`. Returns at once, and rides out any failure by itself. */
  start(listener: Listener): void;
  /** Ends all that is under way. Once it resolves, the messenger leaves the store alone. */
  stop(): Promise<void>;

  /** The chat's profile pictures, newest first. Never fails: what can't be had is left out. */
  readPictures(chatId: string): Promise<Picture[]>;
  sendDocument(chatId: string, document: OutgoingDocument, cancelled: AbortSignal): Promise<void>;
  /** Keeps within the messenger's rates. It fails only if the text certainly did not arrive. */
  sendText(chatId: string, text: string): Promise<void>;
}

export interface Listener {
  /** The bot's answer to `/start`. */
  greet: (sender: Sender, language: Language) => Promise<Greeting>;
  /** Its answer to `/reset`, which is the same for every chat. Absent where Rounds keeps no passwords. */
  offerReset?: Listener['greet'];
  /** The one in which the chat's student uses Rounds, once the chat is linked. */
  languageOf(chatId: string): Promise<Language | undefined>;
  /** Tells the operator of a fault that no request would report. The message holds no secret. */
  warn(message: string): void;
}

export interface Sender {
  chatId: string;
  firstName: string;
}

export type CodePurpose = 'link' | 'reset';

export interface Greeting {
  /** Has the code in it. */
  text: string;
  code: string;
}

/** One picture's data URIs, smallest first. */
export type Picture = string[];

export interface OutgoingDocument {
  resourceId: string;
  /** Changes whenever the file's bytes or name do. */
  version: string;
  name: string;
  mimeType: string;
  size: number | null;
  /** Opens the file afresh for `use`, and closes it after. Reading fails past the size limit. */
  read<Result>(use: (bytes: AsyncIterable<Uint8Array>) => Promise<Result>): Promise<Result>;
}

export interface Inbox {
  /** Oldest first. */
  list(userId: string): Promise<InboxMessage[]>;
  /** Sends `/start` for this user, and records the bot's answer. */
  sendStart(userId: string, firstName: string, language: Language): Promise<void>;
}
