import type { Language } from '#contract/explanations';

export interface ReminderTables {
  /** How the student last used the app, so that the bot can do the same. */
  user_locales: { user_id: string; language: Language; time_zone: string };
  reminders: {
    user_id: string;
    /** JSON. */
    choices: string;
    origin: string;
    /** Goes up with each save, so that a check under way cannot undo one. */
    revision: number;
    /** Announcements from before this are not news. */
    news_since: number;
    is_blocked: number;
    /** JSON: the id and time of each deadline that was unmet at the last read. */
    deadlines: string;
    deadlines_read_at: number;
    /** When to look for anything new. Null if there is nothing to look for. */
    poll_at: number | null;
    /** When a reminder that is already known falls due. */
    wake_at: number | null;
  };
  /** A row is written before its message is sent, so that none goes twice. */
  reminders_sent: { user_id: string; name: string; expires_at: number };
}
