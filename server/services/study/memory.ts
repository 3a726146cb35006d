import type { Coverage } from '#contract/scope';
import type { Store } from '../../store/store';
import { batchesOf } from '../../store/study/batches';
import {
  addMemories,
  forgetMemories,
  readAllAnswers,
  readMemories,
  type MemoryRow,
} from '../../store/study/memory';
import { lockUser } from '../../store/study/snapshots';
import type { Caller } from '../sessions';
import type { Cohort, Memory } from './plan-day';
import { localDay, replay, type Recall } from './schedule';

/** `isMissedSince` is for a quiz's miss after the last practice, which is due at once. */
export function memoryOf(quizzes: Recall[], practice: Recall[], isMissedSince = false): Memory {
  const card = replay([...quizzes, ...practice]);
  const days = [...new Set(practice.map(({ day }) => day))].sort((a, b) => b - a);
  return { ...card, dueDay: isMissedSince ? 0 : card.dueDay, practised: days.slice(0, 2) };
}

/** The covered questions that the caller can practise now, by what they remember of each. */
export async function readCohorts(
  store: Store,
  { userId, account: { apiLevel = 0 } }: Caller,
  coverage: Coverage,
  timeZone: string,
): Promise<Cohort[]> {
  const groups = await readMemories(store, userId, { ...coverage, apiLevel });
  const idsOf = new Map(groups.flatMap(({ memory, ids }) => (memory ? [[memory, ids]] : [])));
  for (const batch of batchesOf(groups.find(({ memory }) => !memory)?.ids ?? [])) {
    for (const { memory, question_id } of await workOut(store, userId, batch, timeZone)) {
      pushTo(idsOf, memory, question_id);
    }
  }
  return [...idsOf]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([memory, ids]) => ({ ...(JSON.parse(memory) as Memory), ids }));
}

function pushTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Under the student's lock, or practice that arrived meanwhile would be left out for good. */
function workOut(store: Store, userId: string, ids: string[], timeZone: string) {
  return store.transaction().execute(async (db) => {
    await lockUser(db, userId);
    const { inQuizzes, inPractice } = await readAllAnswers(db, userId, ids);
    const times = [...new Set(inQuizzes.map((answer) => answer.finished_at))];
    const dayAt = new Map(times.map((time) => [time, localDay(time, timeZone)]));
    const quizzesOf = new Map<string, Recall[]>();
    const practiceOf = new Map<string, (Recall & { at: number })[]>();
    for (const { question_id, finished_at, outcome } of inQuizzes) {
      // With no verdict, nothing shows that the student knew it.
      const isRight = outcome === 'right';
      pushTo(quizzesOf, question_id, { day: dayAt.get(finished_at) ?? 0, isRight });
    }
    for (const { question_id, day, is_right, reviewed_at: at } of inPractice) {
      pushTo(practiceOf, question_id, { day, isRight: is_right === 1, at });
    }

    const rows = inQuizzes
      .filter((answer) => answer.is_latest === 1)
      .map(({ question_id, finished_at, outcome }): MemoryRow => {
        const practice = practiceOf.get(question_id) ?? [];
        const [last] = practice.filter(({ at }) => at >= finished_at).sort((a, b) => b.at - a.at);
        const isMissed = last ? !last.isRight : outcome === 'wrong';
        const memory = memoryOf(quizzesOf.get(question_id) ?? [], practice, isMissed && !last);
        return {
          user_id: userId,
          question_id,
          finished_at,
          outcome,
          memory: JSON.stringify({ ...memory, isMissed } satisfies Memory),
        };
      });
    await forgetMemories(db, userId, ids);
    await addMemories(db, rows);
    return rows;
  });
}
