import { fromPromise } from 'xstate';
import { announcementListQuery } from '../../api/admin/announcements';
import { refresh } from '../../api/refresh';
import { announcingMachine } from '../../machines/announcing.machine';
import { announcementWords } from '../../messages/admin/announcements';
import { writeDraft } from '../../storage/admin/announcement-draft';
import { failureNotice, type Tools } from '../tools';

export function provideAnnouncing(tools: Tools, userId: string) {
  const { api, queryClient, notify } = tools;
  return announcingMachine.provide({
    actors: {
      saveDraft: fromPromise(({ input }) => {
        if (!input) throw new Error('There is nothing to save.');
        const { id, title, text, course, revision, showAgain } = input;
        const body = { title, text, course: course?._id ?? null, revision, showAgain };
        return api.http.post('/admin/announcements/save/:id', { params: { id }, body });
      }),
    },
    actions: {
      storeDraft: ({ context }) => writeDraft(userId, context.draft),
      reloadList: () => refresh(queryClient, announcementListQuery(api)),
      notifyPublished: () => notify({ type: 'success', text: announcementWords.published }),
      notifyFailure: failureNotice(tools, 'reason'),
    },
  });
}
