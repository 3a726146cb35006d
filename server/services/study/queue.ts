import { MAX_DUE_QUEUE } from '#contract/constants';
import type { DueQueue, OfflineQuestion, PracticeReview } from '#contract/study';
import { findSeenAttempts } from '../../store/seen';
import type { Store } from '../../store/store';
import { addReview, readHistory, saveCard } from '../../store/study/cards';
import { readDueDays } from '../../store/study/due';
import { forgetMemories } from '../../store/study/memory';
import { writeDailyLimit } from '../../store/study/plans';
import { hasUnnamedQuiz } from '../../store/study/quizzes';
import { lockUser } from '../../store/study/snapshots';
import type { Caller } from '../sessions';
import type { Bank } from './bank';
import { readDayLoads } from './day-load';
import { dateOfDay, localDay, nextDueDay } from './schedule';

const MAX_OFFLINE_QUEUE = 2 * MAX_DUE_QUEUE;

/** Each day's questions, and the spaced repetition of those that a student has missed. */
export function createQueue(store: Store, bank: Bank) {
  async function reschedule(db: Store, userId: string, { question, timeZone }: PracticeReview) {
    const { missedAt, card, reviews } = await readHistory(db, userId, question);
    const history = reviews.map(({ day, is_right }) => ({ day, isRight: is_right === 1 }));
    if (missedAt !== null) history.push({ day: localDay(missedAt, timeZone), isRight: false });
    if (history.every(({ isRight }) => isRight)) return;

    const reviewedAt = Math.max(0, ...reviews.map((review) => review.reviewed_at));
    const lastDay = Math.max(...reviews.map(({ day }) => day));
    await saveCard(db, {
      user_id: userId,
      question_id: question,
      missed_at: missedAt,
      reviewed_at: reviewedAt,
      due_day: reviewedAt < (missedAt ?? 0) ? 0 : nextDueDay(history),
      cleared_day: card && card.due_day <= lastDay ? lastDay : (card?.cleared_day ?? null),
    });
  }

  return {
    async due(caller: Caller, timeZone: string): Promise<DueQueue> {
      const { today, dailyLimit, loadOn } = await readDayLoads(store, caller, timeZone);
      const { questions, planned, countHeldBack } = await loadOn(today);
      const awaitsImport = questions.length === 0 && (await hasUnnamedQuiz(store, caller.userId));
      return {
        total: questions.length,
        questions: questions.slice(0, MAX_DUE_QUEUE),
        // A plan decides for itself what can wait, and says so in its forecast.
        heldBack: planned === undefined ? await countHeldBack() : undefined,
        planned,
        dailyLimit,
        awaitsImport: awaitsImport || undefined,
      };
    },

    /**
     * Tomorrow's too, for someone who loads it at night and studies on the morning's bus. That day's
     * load depends on whether today's is done, so the copy holds enough for either.
     */
    async offline(caller: Caller, timeZone: string): Promise<OfflineQuestion[]> {
      const { today, loadOn } = await readDayLoads(store, caller, timeZone);
      const { questions: todays } = await loadOn(today);
      const { questions: ifSkipped } = await loadOn(today + 1);
      const { questions: ifDone } = await loadOn(today + 1, todays);
      const ids = [...new Set([...todays, ...ifSkipped, ...ifDone])].slice(0, MAX_OFFLINE_QUEUE);
      const { apiLevel = 0 } = caller.account;
      const opened = await bank.open(caller, ids, {
        isLasting: true,
        isPractisable: true,
        apiLevel,
      });
      const byId = new Map(opened.map((one) => [one.question._id, one]));
      const nextLoad = Math.max(ifSkipped.length, ifDone.length);
      const dueDays = await readDueDays(store, caller.userId, today);
      return ids.flatMap((id, index) => {
        const found = byId.get(id);
        const dueOn = dateOfDay(index < todays.length ? (dueDays.get(id) ?? today) : today + 1);
        return found ? { ...found, dueOn, nextLoad } : [];
      });
    },

    setDailyLimit: ({ userId }: Caller, limit: number) => writeDailyLimit(store, userId, limit),

    /** A review of an unknown question is dropped: refusing it would hold up the device's others. */
    async record({ userId }: Caller, reviews: PracticeReview[]): Promise<void> {
      await store.transaction().execute(async (db) => {
        await lockUser(db, userId);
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
          await forgetMemories(db, userId, [review.question]);
        }
      });
    },
  };
}
