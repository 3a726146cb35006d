export interface TelegramTables {}
