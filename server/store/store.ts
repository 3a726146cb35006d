import { Kysely, Migrator } from 'kysely';
import { messageOf, OperatorError, StoreError } from '../errors';
import { migrations } from './migrations';
import { openDatabase } from './sqlite/database';
import { createSqliteDialect } from './sqlite/dialect';
import type { AdministrationTables } from './tables/administration';
import type { CampusTables } from './tables/campus';
import type { CoreTables } from './tables/core';
import type { ExplanationTables } from './tables/explanations';
import type { MockTables } from './tables/mocks';
import type { MoodleTables } from './tables/moodle';
import type { PlanTables } from './tables/plans';
import type { ReactionTables } from './tables/reactions';
import type { ReminderTables } from './tables/reminders';
import type { StudyTables } from './tables/study';
import type { TelegramTables } from './tables/telegram';
import type { WeekTables } from './tables/week';

/**
 * Columns are text, integer, bigint (times in milliseconds) or double precision, which SQLite and
 * PostgreSQL treat alike. JSON and base64 go in text. Never bind a boolean: libsql aborts on one.
 */
type Tables = CoreTables &
  AdministrationTables &
  CampusTables &
  ReactionTables &
  TelegramTables &
  ExplanationTables &
  MoodleTables &
  StudyTables &
  MockTables &
  PlanTables &
  WeekTables &
  ReminderTables;

/** SQLite has one connection: inside a transaction, a query on the outer store waits for ever. */
export type Store = Kysely<Tables>;

/** With `synchronous = full`, a commit returns only once it would survive a power cut. */
const PRAGMAS = `
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma foreign_keys = on;
  pragma cache_size = -32000;
  pragma wal_autocheckpoint = 2000`;

/** Opens an SQLite file, or `:memory:`, and brings it up to date. */
export async function openStore(file: string): Promise<Store> {
  const store = new Kysely<Tables>({ dialect: createSqliteDialect(openDatabase(file, PRAGMAS)) });
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: store, provider }).migrateToLatest();
  if (!error) return store;
  await store.destroy();
  if (error instanceof StoreError) throw error;
  throw new OperatorError(
    `${file} could not be brought up to date, and is unchanged. If a newer Rounds wrote it, ` +
      `run that one. (${messageOf(error)})`,
  );
}

/** Deletes what has run out. Every reader checks the time too, so this only saves space. */
export async function sweepExpired(store: Store): Promise<void> {
  for (const table of [
    'sessions',
    'locks',
    'class_lists',
    'counters',
    'rates',
    'reminders_sent',
    'telegram_sends',
  ] as const) {
    await store.deleteFrom(table).where('expires_at', '<', Date.now()).execute();
  }
}
