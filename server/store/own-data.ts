import { thenRest } from '../turns';
import { readOwnAnswers } from './revisions';
import { seenQuestions } from './seen';
import type { Store } from './store';
import { pruneQuestions } from './study/shared-questions';
import { findLinkedChat } from './telegram-links';

/** The tables that hold nothing but the student's own doings, with the columns worth reading. */
const OWN_COLUMNS = {
  sessions: ['expires_at', 'device'],
  seen_attempts: ['attempt_id', 'quiz_id', 'state', 'started_at'],
  // Not the tries: beside the answer, they would tell that it was right.
  slot_steps: ['attempt_id', 'slot', 'question_id'],
  retried_attempts: ['attempt_id', 'source_id'],
  reactions: ['question_id', 'vote', 'flagged', 'reported', 'reason', 'outcome'],
  telegram_links: ['chat_id'],
  telegram_images: ['id', 'size', 'data_uri'],
  study_notes: ['question_id', 'note'],
  annotations: ['question_id', 'highlights'],
  study_reviews: ['question_id', 'is_right', 'reviewed_at'],
  study_cards: ['question_id', 'missed_at', 'due_day'],
  study_outline: ['course_id', 'section_id', 'quiz_id'],
  study_plans: ['name', 'coverage', 'first_day', 'exam_day', 'daily_limit'],
  // Not the memory: it tells which answers were right.
  study_memory: ['question_id'],
  study_settings: ['daily_limit'],
  mock_exams: ['mock_id', 'number', 'started_at', 'deadline', 'finished_at'],
  mock_questions: ['mock_id', 'slot', 'question_id', 'answer', 'mark'],
  mock_times: ['mock_id', 'times'],
  course_visits: ['course_id', 'visited_at'],
  thread_reads: ['thread_id', 'read_up_to'],
  user_locales: ['language', 'time_zone'],
  reminders: ['choices', 'origin'],
  reminders_sent: ['name'],
  notices: ['content', 'created_at', 'read_at'],
  announcement_reads: ['announcement_id'],
  class_lists: ['file_name'],
} as const;

/** The stand-in for Telegram names a chat after its user, linked or not. */
const inboxOf = (userId: string) => `%:${userId}`;

export async function readOwnRows(store: Store, userId: string) {
  const rows: Record<string, object[]> = {};
  for (const table of Object.keys(OWN_COLUMNS) as (keyof typeof OWN_COLUMNS)[]) {
    const own = store.selectFrom(table).select(OWN_COLUMNS[table]).where('user_id', '=', userId);
    rows[table] = await thenRest(() => own.execute());
  }
  // By way of the questions, since the table's only index begins with them.
  const asked = store.selectFrom(seenQuestions(store)).where('user_id', '=', userId);
  const picks = store
    .selectFrom('class_picks')
    .select(['question_id', 'finished_at', 'picks'])
    .where('user_id', '=', userId)
    .where('question_id', 'in', asked.select('question_id'));
  rows.class_picks = await thenRest(() => picks.execute());
  const seen = asked.select(['attempt_id', 'question_id']).distinct();
  rows.seen_questions = await thenRest(() => seen.execute());
  rows.answer_revisions = await readOwnAnswers(store, userId);
  rows.inbox_messages = await store
    .selectFrom('inbox_messages')
    .select('message')
    .where('chat_id', 'like', inboxOf(userId))
    .orderBy('position')
    .execute();
  return rows;
}

/** Every table with a `user_id` follows `users` by its foreign key. The rest are named here. */
export async function removeUser(store: Store, userId: string): Promise<void> {
  const studied = await store
    .selectFrom('study_answers')
    .select(['question_id', 'variant'])
    .distinct()
    .where('user_id', '=', userId)
    .execute();
  await store.transaction().execute(async (db) => {
    const chatId = (await findLinkedChat(db, userId)) ?? '';
    for (const table of ['telegram_codes', 'inbox_messages'] as const) {
      await db
        .deleteFrom(table)
        .where((is) => is('chat_id', '=', chatId).or('chat_id', 'like', inboxOf(userId)))
        .execute();
    }
    await db.deleteFrom('counters').where('name', 'like', `%:${userId}%`).execute();
    await db.deleteFrom('users').where('id', '=', userId).execute();
  });
  await pruneQuestions(store, studied);
}
