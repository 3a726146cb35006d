export interface TelegramTables {
  /** Codes that the bot has given and nobody has redeemed. Only a keyed hash of each is kept. */
  telegram_codes: { hash: string; chat_id: string; first_name: string; expires_at: number };
  /** The chat whose code each user redeemed last. */
  telegram_links: { user_id: string; chat_id: string };
  /** Profile pictures, a row for each size from 1, the smallest. */
  telegram_images: { user_id: string; id: string; size: number; data_uri: string };
  /** Telegram's id for a file that a bot has uploaded. No other bot can use it. */
  telegram_files: { bot_id: string; resource_id: string; version: string; file_id: string };
  /** Files on their way. Deleting a row calls its send off. */
  telegram_sends: { user_id: string; resource_id: string; id: string; expires_at: number };
  /** Sample mode's chats. `message` is JSON, and `position` counts up within a chat. */
  inbox_messages: { chat_id: string; position: number; message: string };
}
