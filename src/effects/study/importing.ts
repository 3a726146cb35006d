import { fromPromise } from 'xstate';
import { refresh } from '../../api/refresh';
import { studyImportMachine } from '../../machines/study-import.machine';
import { refreshLists, type StudyTools } from './tools';

/** In the query cache, so that it runs out by itself, and goes when an attempt is opened. */
const IMPORTED = ['study', 'imported'];

export function provideImport(tools: StudyTools) {
  const { study, queryClient } = tools;
  return studyImportMachine.provide({
    actors: { importSome: fromPromise(({ input, signal }) => study.importReviews(input, signal)) },
    guards: { ranLately: () => queryClient.getQueryData(IMPORTED) === true },
    actions: {
      showSome: () => refreshLists(tools),
      showAll() {
        refresh(queryClient, { queryKey: ['study'] });
        queryClient.setQueryData(IMPORTED, true);
      },
    },
  });
}
