import { shuffled } from '#contract/practice';
import type { StudyScope } from '#contract/scope';
import type { CallOptions } from '../../api/http';
import { Failure, toFailure } from '../../domain/failure';
import { isMissedBefore } from '../../domain/study/offline-queue';
import { practisableIn } from '../../domain/study/saved';
import { isStillAllowed } from '../../domain/study/set-aside';
import { localTimeZone } from '../../domain/time-zone';
import type { LoadedQuestion, Sourced, Turn } from '../../machines/practice.machine';
import { readSetAside } from '../../storage/set-aside';
import { findOnDevice, noteHidden, readDueOffline } from './offline-queue';
import { readIndexes, readKnown, readSavedQuestions } from './saved-questions';
import type { StudyTools } from './tools';

/** With the device's cache to fall back on, a weak signal is not worth a long wait. */
export const PATIENCE_WITH_CACHE_MS = 6000;

/** Chooses a session's questions: on the server, or on the device while the server fails to answer. */
export type Draw = (signal: AbortSignal) => Promise<Sourced<string[]>>;

export function drawFromScope(tools: StudyTools, scope: StudyScope, count: number): Draw {
  return async (signal) => {
    const askIds = (patienceMs?: number) =>
      tools.study.drawScope(scope, count, { signal, patienceMs });
    const indexes = await readIndexes(tools);
    if (indexes.length === 0) return { value: await askIds() };
    return orCached(askIds, async (failure) => {
      const found = practisableIn(await readSavedQuestions(tools, indexes), scope);
      // There may well be some, in a course that is not saved.
      if (found.length === 0) throw failure;
      return shuffled(
        found.map(({ _id }) => _id),
        Math.random,
      ).slice(0, count);
    });
  };
}

export function drawDue(tools: StudyTools): Draw {
  return async (signal) => {
    const known = readKnown(tools);
    // The server knows nothing of the answers that have yet to reach it.
    const isDue = (id: string) =>
      known.questions[id] !== Infinity || isMissedBefore(known, id, Date.now());
    const askIds = async (patienceMs?: number) =>
      (await tools.study.getDue(localTimeZone(), { signal, patienceMs })).questions.filter(isDue);
    const cached = await readDueOffline(tools);
    return cached ? orCached(askIds, () => cached) : { value: await askIds() };
  };
}

export async function loadQuestion(
  tools: StudyTools,
  { id, earlier, isCutOff }: Omit<Turn, 'turnId'>,
  signal: AbortSignal,
): Promise<Sourced<LoadedQuestion>> {
  const allowedAt = Date.now();
  const [held] = await findOnDevice(tools, [id]);
  const cached = held ? { ...held, allowedAt, isCached: true } : earlier;
  if (!cached) return { value: await ask(tools, id, { signal }) };
  if (isCutOff) return { value: unlessSetAside(tools, cached), isCutOff };
  return askOrCached(tools, cached, signal);
}

/** Rejects unless the key may be shown now. The server is always tried, as it may be back. */
export async function confirmQuestion(
  tools: StudyTools,
  loaded: LoadedQuestion,
  signal: AbortSignal,
): Promise<Sourced<LoadedQuestion>> {
  if (loaded.isCached) return askOrCached(tools, loaded, signal);
  // Only a lost network excuses the server's answer. A slow or failing server is waited for.
  const value = await ask(tools, loaded.question._id, { signal }).catch((error: unknown) => {
    if (toFailure(error).status !== 'network') throw error;
    return unlessSetAside(tools, loaded);
  });
  return { value };
}

async function ask(tools: StudyTools, id: string, call: CallOptions): Promise<LoadedQuestion> {
  const allowedAt = Date.now();
  try {
    return { ...(await tools.study.getQuestion(id, call)), allowedAt, isCached: false };
  } catch (error) {
    if (toFailure(error).is('question_hidden')) await noteHidden(tools, id);
    throw error;
  }
}

function askOrCached(tools: StudyTools, cached: LoadedQuestion, signal: AbortSignal) {
  return orCached(
    async (patienceMs) => ({
      ...(await ask(tools, cached.question._id, { signal, patienceMs })),
      isCached: true,
    }),
    () => unlessSetAside(tools, cached),
  );
}

export const isServerAway = ({ isOutage, status }: Failure) => isOutage && status !== 'unexpected';

async function orCached<Value>(
  askServer: (patienceMs: number) => Promise<Value>,
  readCache: (failure: Failure) => Value | Promise<Value>,
): Promise<Sourced<Value>> {
  try {
    return { value: await askServer(PATIENCE_WITH_CACHE_MS) };
  } catch (error) {
    const failure = toFailure(error);
    if (!isServerAway(failure)) throw error;
    return { value: await readCache(failure), isCutOff: true };
  }
}

/** Another tab may have seen an attempt begin since the question was last allowed. */
function unlessSetAside({ userId }: StudyTools, loaded: LoadedQuestion): LoadedQuestion {
  const { quiz, question, allowedAt } = loaded;
  if (isStillAllowed(readSetAside(userId), quiz, question._id, allowedAt)) return loaded;
  throw new Failure(404, { code: 'question_hidden' });
}
