import { queryOptions, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import type { QuestionPreview } from '#contract/saved-study';
import type { StudyFilter, StudyQuestion } from '#contract/study';
import { Failure, toFailure } from '../../domain/failure';
import { pageOf, type SavedQuestion, type StoredIndex } from '../../domain/study/saved';
import { findOnDevice } from './offline-queue';
import { isServerAway, loadQuestion, PATIENCE_WITH_CACHE_MS } from './question-sources';
import { readIndexes, readSavedQuestions } from './saved-questions';
import type { StudyTools } from './tools';

export type MaybeSaved<Data> = Data & {
  /** It covers only the saved courses, because the server failed to answer. */
  isFromDevice?: true;
};

/** A query that is answered from the saved courses while the server is away or silent. */
export function orSaved<Data extends object, Key extends QueryKey>(
  tools: StudyTools,
  options: UseQueryOptions<Data, Error, Data, Key>,
  read: (questions: SavedQuestion[], indexes: StoredIndex[]) => Data,
) {
  const { queryKey, queryFn } = options;
  const { connection, queryClient } = tools;
  return queryOptions<MaybeSaved<Data>, Error, MaybeSaved<Data>, Key>({
    queryKey,
    // What the device has answered is asked again as soon as the server is back.
    staleTime: ({ state }) =>
      state.data?.isFromDevice ? 0 : Number(queryClient.defaultQueryOptions(options).staleTime),
    async queryFn(context): Promise<MaybeSaved<Data>> {
      if (typeof queryFn !== 'function') throw new Error('This query asks the server nothing.');
      const indexes = await readIndexes(tools);
      if (indexes.every(({ questions }) => questions.length === 0)) return queryFn(context);
      if (!connection.getSnapshot().matches('offline')) {
        try {
          return await withinPatience(queryFn(context));
        } catch (error) {
          if (!isServerAway(toFailure(error))) throw error;
          connection.send({ type: 'call.dropped' });
        }
      }
      const found = read(await readSavedQuestions(tools, indexes), indexes);
      return Object.assign(found, { isFromDevice: true as const });
    },
  });
}

async function withinPatience<Data>(reply: Data | Promise<Data>): Promise<Data> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Failure('timeout')), PATIENCE_WITH_CACHE_MS);
  });
  return Promise.race([reply, silence]).finally(() => clearTimeout(timer));
}

export const pageQuery = (tools: StudyTools, filter: StudyFilter, page: number) =>
  orSaved(tools, tools.study.pageQuery(filter, page), (all) => pageOf(all, filter, page));

/** By the same rule as in practice. */
export function questionQuery(tools: StudyTools, id: string) {
  const turn = { id, earlier: undefined, isCutOff: false };
  return queryOptions({
    queryKey: ['study', 'question', id],
    queryFn: async ({ signal }): Promise<StudyQuestion> =>
      (await loadQuestion(tools, turn, signal)).value,
    // It holds a key, so it is asked for each time it is shown.
    staleTime: 0,
    gcTime: 0,
  });
}

/** A session keeps no stems, since their quiz may have come to hide them. */
export function previewsQuery(tools: StudyTools, ids: string[]) {
  return queryOptions({
    queryKey: ['study', 'previews', ids],
    async queryFn({ signal }): Promise<QuestionPreview[]> {
      try {
        return await tools.study.listPreviews(ids, { signal, patienceMs: PATIENCE_WITH_CACHE_MS });
      } catch (error) {
        if (!isServerAway(toFailure(error))) throw error;
        const held = await findOnDevice(tools, ids);
        return held.map(({ question, preview, quizName }) => ({
          _id: question._id,
          text: preview ?? question.text,
          quizName,
        }));
      }
    },
    staleTime: 0,
    gcTime: 0,
  });
}
