import { fromCallback, fromPromise } from 'xstate';
import type { Draft, DraftItem } from '#contract/content';
import { Failure, toFailure } from '../../../domain/failure';
import { draftMachine } from '../../../machines/draft.machine';
import { contentWords } from '../../../messages/admin/content';
import { writeMends } from '../../../storage/admin/unsent-mends';
import { listen } from '../../listen';
import { refreshAfterWrite, type ContentTools } from './tools';

export function provideDraft(tools: ContentTools, id: string) {
  const { content, queryClient, userId, notify } = tools;
  const query = content.draftQuery(id);
  const show = (item: DraftItem) =>
    queryClient.setQueryData(
      query.queryKey,
      (draft?: Draft) =>
        draft && { ...draft, items: draft.items.map((one) => (one._id === item._id ? item : one)) },
    );

  return draftMachine.provide({
    actors: {
      saveChange: fromPromise(async ({ input: change }) => {
        if (!change) throw new Error('There is nothing to save.');
        const item = await content.changeDraft(id, change).catch(async (error: unknown) => {
          if (toFailure(error).is('edit_conflict')) {
            const { items } = await content.readDraft(id);
            items.filter(({ _id }) => _id === change.item).forEach(show);
          }
          throw error;
        });
        // A carrier's sign-in page can answer 200 too.
        if ((item as DraftItem | null)?.revision !== change.id) throw new Failure('parsing');
        show(item);
      }),
      watchNetwork: fromCallback(({ sendBack }) =>
        listen('online', () => sendBack({ type: 'save.retried' })),
      ),
      publish: fromPromise(async ({ input: rules }) => {
        const version = queryClient.getQueryData(query.queryKey)?.version ?? '';
        await content.publish(id, { version, rules });
        notify({ type: 'success', text: contentWords.publish.done });
        refreshAfterWrite(tools);
      }),
      reload: fromPromise<unknown>(() => queryClient.query({ ...query, staleTime: 0 })),
      discard: fromPromise<unknown>(async () => {
        await content.discard(id);
        refreshAfterWrite(tools);
      }),
    },
    actions: {
      keepOnDevice: (_, { changes, editing, rules }) =>
        writeMends(userId, id, { changes, editing, rules }),
    },
  });
}
