import { MAX_DUE_QUEUE } from '#contract/constants';
import type { DueQueue, OfflineQuestion, PracticeReview } from '#contract/study';
import { findSeenAttempts } from '../../store/seen';
import type { Store } from '../../store/store';
import { addReview, countDue, readDue, readHistory, saveCard } from '../../store/study/cards';
import type { Caller } from '../sessions';
import type { Bank } from './bank';
import { dateOfDay, localDay, nextDueDay } from './schedule';

/** Spaced repetition of the questions that a student has missed. */
export function createQueue(store: Store, bank: Bank) {
  async function reschedule(db: Store, userId: string, { question, timeZone }: PracticeReview) {
    const { missedAt, reviews } = await readHistory(db, userId, question);
    const history = reviews.map(({ day, is_right }) => ({ day, isRight: is_right === 1 }));
    if (missedAt !== null) history.push({ day: localDay(missedAt, timeZone), isRight: false });
    if (history.every(({ isRight }) => isRight)) return;

    const reviewedAt = Math.max(0, ...reviews.map((review) => review.reviewed_at));
    await saveCard(db, {
      user_id: userId,
      question_id: question,
      missed_at: missedAt,
      reviewed_at: reviewedAt,
      due_day: reviewedAt < (missedAt ?? 0) ? 0 : nextDueDay(history),
    });
  }

  return {
    async due({ userId, account: { apiLevel = 0 } }: Caller, timeZone: string): Promise<DueQueue> {
      const selection = { lastDay: localDay(Date.now(), timeZone), apiLevel };
      const cards = await readDue(store, userId, selection, MAX_DUE_QUEUE);
      const isWhole = cards.length < MAX_DUE_QUEUE;
      return {
        total: isWhole ? cards.length : await countDue(store, userId, selection),
        questions: cards.map((card) => card.question_id),
      };
    },

    /** Tomorrow's too, for someone who loads it at night and studies on the morning's bus. */
    async offline(caller: Caller, timeZone: string): Promise<OfflineQuestion[]> {
      const { apiLevel = 0 } = caller.account;
      const selection = { lastDay: localDay(Date.now(), timeZone) + 1, isLasting: true, apiLevel };
      const cards = await readDue(store, caller.userId, selection, MAX_DUE_QUEUE);
      const ids = cards.map((card) => card.question_id);
      const opened = await bank.open(caller, ids, {
        isLasting: true,
        isPractisable: true,
        apiLevel,
      });
      return cards.flatMap(({ question_id, due_day }) => {
        const found = opened.find(({ question }) => question._id === question_id);
        return found ? { ...found, dueOn: dateOfDay(due_day) } : [];
      });
    },

    /** A review of an unknown question is dropped: refusing it would hold up the device's others. */
    async record({ userId }: Caller, reviews: PracticeReview[]): Promise<void> {
      await store.transaction().execute(async (db) => {
        for (const review of reviews) {
          if ((await findSeenAttempts(db, userId, review.question)).length === 0) continue;
          // A phone's clock may run ahead.
          const at = Math.min(review.at, Date.now());
          await addReview(db, {
            user_id: userId,
            id: review.id,
            question_id: review.question,
            is_right: Number(review.isRight),
            reviewed_at: at,
            day: localDay(at, review.timeZone),
          });
          await reschedule(db, userId, review);
        }
      });
    },
  };
}
