import { useClock } from '../components/common/use-clock';

const TICK_MS = 30_000;

/** The time, kept close enough for words such as "in 5 minutes". */
export const useNow = () => useClock(TICK_MS);
