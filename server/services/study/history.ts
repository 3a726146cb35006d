import type { PracticeHistory } from '#contract/mocks';
import type { Store } from '../../store/store';
import { countPracticeByCourse, countPracticeByDay } from '../../store/study/history';
import type { Caller } from '../sessions';
import { dateOfDay, localDay } from './schedule';

const DAYS_SHOWN = 28;

export async function readPracticeHistory(
  store: Store,
  { userId }: Caller,
  timeZone: string,
): Promise<PracticeHistory> {
  const practised = await countPracticeByDay(store, userId);
  const firstDay = localDay(Date.now(), timeZone) - DAYS_SHOWN + 1;
  return {
    right: practised.reduce((sum, { right }) => sum + right, 0),
    wrong: practised.reduce((sum, { wrong }) => sum + wrong, 0),
    days: Array.from({ length: DAYS_SHOWN }, (_, index) => {
      const { right = 0, wrong = 0 } = practised.find(({ day }) => day === firstDay + index) ?? {};
      return { date: dateOfDay(firstDay + index), right, wrong };
    }),
    courses: await countPracticeByCourse(store, userId),
  };
}
