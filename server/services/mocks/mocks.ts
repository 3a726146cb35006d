import type { AnswerUpdate, Attempt, FinishRequest } from '#contract/attempts';
import { MOCK_PREFIX } from '#contract/mock-rules';
import type { MockRequest, MockTimes } from '#contract/mocks';
import { MINUTE_MS } from '../../durations';
import { AppError } from '../../errors';
import { digest, randomId } from '../../security/digest';
import type { Locks } from '../../store/locks';
import type { Store } from '../../store/store';
import { findMock, insertMock, readMocks } from '../../store/study/mocks';
import { createAttemptService } from '../attempts/attempts';
import type { Disclosure } from '../disclosure/disclosure';
import { createMockDisclosure } from '../disclosure/mock-questions';
import type { Caller } from '../sessions';
import type { createStudyService } from '../study/study';
import { drawPaper } from './draw';
import { createPapers } from './paper';
import { createMockPlatform, endIfRunOut, readOwnMock } from './platform';
import { readResult, recordTimes, summarise } from './results';

interface Dependencies {
  store: Store;
  locks: Locks;
  disclosure: Disclosure;
  study: Pick<ReturnType<typeof createStudyService>, 'scopes' | 'queue'>;
  logError: (error: unknown) => void;
}

/**
 * A mock exam is an attempt that Study serves itself. The attempt service keeps its answers, and
 * each reply is then filled with the questions that the student may still be shown.
 */
export function createMockService(dependencies: Dependencies) {
  const { store, locks, study, logError } = dependencies;
  const disclosure = createMockDisclosure(store, dependencies.disclosure);
  const papers = createPapers(store, disclosure, study.queue);
  const attemptsOf = ({ userId }: Caller) =>
    createAttemptService({ store, locks, logError, platform: createMockPlatform(store, userId) });

  async function get(caller: Caller, id: string): Promise<Attempt> {
    return papers.fill(caller, await attemptsOf(caller).get(caller, id));
  }

  async function create(caller: Caller, id: string, request: MockRequest): Promise<void> {
    const { scope, count, minutes, timeZone } = request;
    const paper = await drawPaper({ scopes: study.scopes, disclosure }, caller, scope, count);
    if (paper.length === 0) throw new AppError('nothing_to_ask');
    const key = { user_id: caller.userId, mock_id: id };
    const [latest] = await readMocks(store, caller.userId);
    const now = Date.now();
    const mock = {
      ...key,
      number: (latest?.number ?? 0) + 1,
      time_zone: timeZone,
      started_at: now,
      deadline: now + Math.ceil((minutes * paper.length) / count) * MINUTE_MS,
      finished_at: null,
      marked_at: null,
    };
    const questions = paper.map((row) => ({ ...row, ...key, answer: null, mark: null }));
    await insertMock(store, mock, questions);
  }

  return {
    get,

    save: (caller: Caller, id: string, update: AnswerUpdate) =>
      attemptsOf(caller).save(caller, id, update),

    finish: async (caller: Caller, id: string, request: FinishRequest) =>
      papers.fill(caller, await attemptsOf(caller).finish(caller, id, request)),

    async start(caller: Caller, request: MockRequest): Promise<Attempt> {
      const { userId } = caller;
      const id = MOCK_PREFIX + digest(userId, request.requestId ?? randomId());
      const isNew = await locks.hold(`mock-start:${userId}`, async () => {
        if (await findMock(store, { user_id: userId, mock_id: id })) return false;
        await create(caller, id, request);
        return true;
      });
      const bare = await attemptsOf(caller).get(caller, id);
      return papers.fill(caller, bare, { wasJustChecked: isNew });
    },

    /** A mock that ran out while the student was away is marked here, so its misses come due. */
    async list(caller: Caller) {
      const mocks = [];
      for (const stored of await readMocks(store, caller.userId)) {
        const mock = await endIfRunOut(store, stored);
        if (mock.finished_at !== null && mock.marked_at === null) await get(caller, mock.mock_id);
        mocks.push(mock);
      }
      return summarise(store, caller.userId, mocks);
    },

    result: async ({ userId }: Caller, id: string) =>
      readResult(store, await readOwnMock(store, userId, id)),

    recordTimes: async ({ userId }: Caller, id: string, times: MockTimes) =>
      recordTimes(store, await readOwnMock(store, userId, id), times),
  };
}
