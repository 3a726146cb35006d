// "May this student see the key?" is answered here and nowhere else on the server. The rule: only
// while the platform shows it to them, and never while they have an attempt open that may ask it.
// The platform is asked before each key leaves. `store/study/disclosed.ts` is the same rule in SQL.
import { isMockId } from '#contract/mock-rules';
import { AppError } from '../../errors';
import type { CoursePlatform } from '../../platforms/platform';
import type { Store } from '../../store/store';
import type { Selection } from '../../store/study/disclosed';
import { isInRunningMock } from '../../store/study/mocks';
import { findQuizzesOf, readContents } from '../../store/study/questions';
import { readPlaces } from '../../store/study/quizzes';
import { inTurns } from '../../turns';
import type { AttemptService } from '../attempts/attempts';
import type { Caller } from '../sessions';
import { findShownQuestion } from './shown-question';
import { createSnapshots } from './snapshots';

/** Where the platform does not say what a review shows, a key is given only from a recent snapshot. */
const MAX_SNAPSHOT_AGE_MS = 60 * 60_000;

export interface Sources {
  store: Store;
  platform: CoursePlatform;
  attempts: AttemptService;
}

/** A mock's keys come from the student's real reviews, any of which will do. */
const unlessMock = (attemptId?: string) =>
  attemptId && isMockId(attemptId) ? undefined : attemptId;

function mockIsRunning(): AppError {
  return new AppError('explanation_not_allowed', {
    userMessage: 'This question is in a mock exam that you are sitting. Finish that mock first.',
    params: { reason: 'openAttempt' },
  });
}

export type Disclosure = ReturnType<typeof createDisclosure>;

export function createDisclosure(sources: Sources) {
  const { store } = sources;
  const snapshots = createSnapshots(sources);

  return {
    snapshots,

    /** One question from the platform's review of this moment. Refuses unless its key is shown. */
    async readLive(caller: Caller, questionId: string, attemptId?: string) {
      if (await isInRunningMock(store, caller.userId, questionId)) throw mockIsRunning();
      return findShownQuestion(sources, caller, questionId, unlessMock(attemptId));
    },

    /** Those of these questions that the student may still review, from Study's snapshots. */
    async readStored(caller: Caller, ids: string[], selection: Selection) {
      const quizIds = new Set<string>();
      for await (const batch of inTurns(ids)) {
        for (const quizId of await findQuizzesOf(store, caller.userId, batch)) quizIds.add(quizId);
      }
      // One call at a time, to go easy on the platform.
      for await (const [quizId = ''] of inTurns([...quizIds], 1)) {
        const outdated = await snapshots.verify(caller, quizId, MAX_SNAPSHOT_AGE_MS);
        for (const attemptId of outdated) await snapshots.retake(caller, attemptId);
      }
      const rows = [];
      for await (const batch of inTurns(ids)) {
        rows.push(...(await readContents(store, caller.userId, selection, batch)));
      }
      return rows;
    },

    /** Whether a quiz that asks this question had an open attempt when last heard of. */
    async isInOpenQuiz({ userId }: Caller, questionId: string): Promise<boolean> {
      const places = await readPlaces(store, userId);
      const quizIds = await findQuizzesOf(store, userId, [questionId]);
      return quizIds.some((quizId) => places.get(quizId)?.open_attempt_id);
    },
  };
}
