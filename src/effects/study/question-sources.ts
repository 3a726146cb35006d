import type { StudyFilter, StudyQuestion } from '#contract/study';
import type { Call } from '../../api/http';
import { Failure, toFailure } from '../../domain/failure';
import { localTimeZone } from '../../domain/study/offline-queue';
import { readSetAside } from '../../storage/set-aside';
import { readUnsentReviews } from '../../storage/unsent-reviews';
import { readDueOffline } from './offline-queue';
import { refreshLists, type StudyTools } from './tools';

/** With a copy at hand, a weak signal is not worth a long wait. */
const PATIENCE_WITH_COPY_MS = 6000;

export interface QuestionSource {
  draw: (signal: AbortSignal) => Promise<string[]>;
  load: (id: string, signal: AbortSignal) => Promise<StudyQuestion>;
  /** Rejects unless the key of a loaded question may be shown now. */
  confirm: (held: StudyQuestion, signal: AbortSignal) => Promise<unknown>;
}

/** Says whether a question may be shown: by the server's word, or else by what the device knows. */
function createGate(tools: StudyTools) {
  const openedAt = Date.now();
  const allowedAt = new Map<string, number>();

  async function ask(id: string, call: Call): Promise<StudyQuestion> {
    const askedAt = Date.now();
    const held = await tools.study.getQuestion(id, call).catch((error: unknown) => {
      if (toFailure(error).is('question_hidden')) noteHidden(tools);
      throw error;
    });
    allowedAt.set(id, askedAt);
    return held;
  }

  /** Another tab may have seen an attempt begin since the server last answered. */
  function unlessSetAside(held: StudyQuestion): StudyQuestion {
    const seenOpenAt = readSetAside(tools.userId).quizzes[held.quiz] ?? 0;
    if (seenOpenAt < (allowedAt.get(held.question._id) ?? openedAt)) return held;
    throw new Failure(404, { code: 'question_hidden' });
  }

  /** Only a lost network excuses the server's answer. A slow or failing server is waited for. */
  function confirm(held: StudyQuestion, signal: AbortSignal) {
    return ask(held.question._id, { signal }).catch((error: unknown) => {
      if (toFailure(error).status !== 'network') throw error;
      return unlessSetAside(held);
    });
  }

  return { ask, unlessSetAside, confirm };
}

export function filteredSource(tools: StudyTools, filter: StudyFilter, count: number) {
  const gate = createGate(tools);
  return {
    draw: (signal) => tools.study.drawPractice(filter, count, signal),
    load: (id, signal) => gate.ask(id, { signal }),
    confirm: gate.confirm,
  } satisfies QuestionSource;
}

/** Today's queue from the server, or from the device's copy while the server fails to answer. */
export function dueSource(tools: StudyTools): QuestionSource {
  const { study, userId } = tools;
  const gate = createGate(tools);
  const seen = new Map<string, StudyQuestion>();
  let isCutOff = false;

  async function orCopy<Reply>(ask: (patienceMs: number) => Promise<Reply>, copy: () => Reply) {
    try {
      const reply = await ask(PATIENCE_WITH_COPY_MS);
      isCutOff = false;
      return reply;
    } catch (error) {
      const failure = toFailure(error);
      const { status } = failure;
      if (failure.is('question_hidden')) seen.clear();
      if (status === 'unexpected' || (typeof status === 'number' && status < 500)) throw error;
      isCutOff = true;
      return copy();
    }
  }

  function askOrCopy(copy: StudyQuestion, signal: AbortSignal) {
    return orCopy(
      (patienceMs) => gate.ask(copy.question._id, { signal, patienceMs }),
      () => gate.unlessSetAside(copy),
    );
  }

  return {
    async draw(signal) {
      const answered = new Set(readUnsentReviews(userId).map(({ question }) => question));
      const ask = async (patienceMs?: number) =>
        (await study.getDue(localTimeZone(), { signal, patienceMs })).questions;
      const copy = (await readDueOffline(tools))?.map(({ question }) => question._id);
      const ids = await (copy ? orCopy(ask, () => copy) : ask());
      return ids.filter((id) => !answered.has(id));
    },

    async load(id, signal) {
      // An answered question has left the queue, but a miss may be gone over again.
      const due = (await readDueOffline(tools))?.find(({ question }) => question._id === id);
      if (due) seen.set(id, due);
      const copy = seen.get(id);
      if (!copy) return gate.ask(id, { signal });
      return isCutOff ? gate.unlessSetAside(copy) : askOrCopy(copy, signal);
    },

    // The server is tried even after it has failed, since the network may be back.
    confirm: (held, signal) =>
      seen.has(held.question._id) ? askOrCopy(held, signal) : gate.confirm(held, signal),
  };
}

/** The server has just withheld a question, so the device's copy can no longer be trusted. */
export function noteHidden(tools: StudyTools): void {
  const { queryKey } = tools.study.offlineQuery(localTimeZone());
  tools.copies.forget(queryKey);
  tools.queryClient.removeQueries({ queryKey });
  refreshLists(tools);
}
