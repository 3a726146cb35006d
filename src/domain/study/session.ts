import type { Answer, Verdict } from '#contract/questions';
import { HOUR_MS, writeDay } from '../days';
import { studyPaths } from './filter';

const KEPT_MS = { begun: 14 * 24 * HOUR_MS, untouched: HOUR_MS };

export interface PracticeResult {
  question: string;
  verdict: Verdict;
}

/**
 * All that a device keeps of a session. An answer beside its verdict would be a key, so past
 * questions keep only their verdicts, and the current one only its answer, to be marked afresh.
 */
export interface PracticeSession {
  /** Names the session's reviews, and seeds its shuffles. */
  id: string;
  questionIds: string[];
  position: number;
  /** Of the questions before `position`. One that was skipped or hidden has none. */
  results: PracticeResult[];
  answer: Answer | null;
  /** How far the current question has come. Once its key has been shown, its answer stands. */
  step: 'asked' | 'shown' | 'recorded';
  /** What the student said of an answer that only they could mark. */
  ownVerdict: Verdict | null;
  /** The names of the courses met so far, to know the session by. */
  courses: string[];
}

export interface StoredSession extends PracticeSession {
  /** The address that starts it, and resumes it. */
  path: string;
  savedAt: number;
}

export const isFinished = ({ position, questionIds }: PracticeSession) =>
  position >= questionIds.length;

const isBegun = ({ position, answer, step }: PracticeSession) =>
  position > 0 || answer !== null || step !== 'asked';

/** Something has been answered, and something is left to answer. */
export const isUnderWay = (session: PracticeSession) =>
  isBegun(session) &&
  session.position + Number(session.step === 'recorded') < session.questionIds.length;

/** A day's queue ends with its day. A draw that was only looked at is soon made afresh. */
export function isCurrent(session: StoredSession, now: number): boolean {
  const { path, savedAt } = session;
  if (path === studyPaths.due && writeDay(savedAt) !== writeDay(now)) return false;
  return now - savedAt < KEPT_MS[isBegun(session) ? 'begun' : 'untouched'];
}

export const missedIn = ({ results }: PracticeSession) =>
  results.filter(({ verdict }) => verdict !== 'correct').map(({ question }) => question);

export const leftOutOf = ({ questionIds, results }: PracticeSession) =>
  questionIds.filter((id) => !results.some(({ question }) => question === id));

/** The same text gives the same numbers, so a resumed question has its choices where they were. */
export function seededRandom(seed: string): () => number {
  let state = 0;
  function next(added = 0x9e3779b9): number {
    state = Math.imul(state + added, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
    return (state >>> 0) / 2 ** 32;
  }
  for (let at = 0; at < seed.length; at++) next(seed.charCodeAt(at));
  return () => next();
}
