import type { StudyFilter } from '#contract/study';
import type { CallOptions } from '../../api/http';
import { Failure, toFailure } from '../../domain/failure';
import { localTimeZone } from '../../domain/time-zone';
import type { LoadedQuestion, Sourced, Turn } from '../../machines/practice.machine';
import { readSetAside } from '../../storage/set-aside';
import { readUnsentReviews } from '../../storage/unsent-reviews';
import { readDueOffline } from './offline-queue';
import { refreshLists, type StudyTools } from './tools';

/** With the device's cache to fall back on, a weak signal is not worth a long wait. */
const PATIENCE_WITH_CACHE_MS = 6000;

export interface QuestionSource {
  draw: (signal: AbortSignal) => Promise<Sourced<string[]>>;
  load: (turn: Turn, signal: AbortSignal) => Promise<Sourced<LoadedQuestion>>;
}

export function filteredSource(tools: StudyTools, filter: StudyFilter, count: number) {
  return {
    draw: async (signal) => ({ value: await tools.study.drawPractice(filter, count, signal) }),
    load: async ({ id }, signal) => ({ value: await ask(tools, id, { signal }) }),
  } satisfies QuestionSource;
}

/** Today's queue from the server, or from the device's cache while the server fails to answer. */
export function dueSource(tools: StudyTools): QuestionSource {
  return {
    async draw(signal) {
      const answered = new Set(readUnsentReviews(tools.userId).map(({ question }) => question));
      const askIds = async (patienceMs?: number) =>
        (await tools.study.getDue(localTimeZone(), { signal, patienceMs })).questions;
      const cached = (await readDueOffline(tools))?.map(({ question }) => question._id);
      const drawn = cached ? await orCached(askIds, () => cached) : { value: await askIds() };
      return { ...drawn, value: drawn.value.filter((id) => !answered.has(id)) };
    },

    async load({ id, earlier, isCutOff }, signal) {
      const allowedAt = Date.now();
      const due = (await readDueOffline(tools))?.find(({ question }) => question._id === id);
      const cached = due ? { ...due, allowedAt, isCached: true } : earlier;
      if (!cached) return { value: await ask(tools, id, { signal }) };
      if (isCutOff) return { value: unlessSetAside(tools, cached), isCutOff };
      return askOrCached(tools, cached, signal);
    },
  };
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
    if (toFailure(error).is('question_hidden')) noteHidden(tools);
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

async function orCached<Value>(
  askServer: (patienceMs: number) => Promise<Value>,
  readCache: () => Value,
): Promise<Sourced<Value>> {
  try {
    return { value: await askServer(PATIENCE_WITH_CACHE_MS) };
  } catch (error) {
    const { status, isOutage } = toFailure(error);
    if (!isOutage || status === 'unexpected') throw error;
    return { value: readCache(), isCutOff: true };
  }
}

/** Another tab may have seen an attempt begin since the question was last allowed. */
function unlessSetAside({ userId }: StudyTools, loaded: LoadedQuestion): LoadedQuestion {
  if ((readSetAside(userId).quizzes[loaded.quiz] ?? 0) < loaded.allowedAt) return loaded;
  throw new Failure(404, { code: 'question_hidden' });
}

/** The server has just withheld a question, so the cached queue can no longer be trusted. */
export function noteHidden(tools: StudyTools): void {
  const { queryKey } = tools.study.offlineQuery(localTimeZone());
  tools.deviceCache.forget(queryKey);
  tools.queryClient.removeQueries({ queryKey });
  refreshLists(tools);
}
