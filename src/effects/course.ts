import type { NavigateFunction } from 'react-router-dom';
import { fromPromise } from 'xstate';
import { refresh } from '../api/refresh';
import { paths } from '../domain/paths';
import { enrolMachine } from '../machines/enrol.machine';
import { messages } from '../messages';
import { backgroundFailureNotice, failureNotice, type Tools } from './tools';

export function provideEnrol(tools: Tools, courseId: string, navigate: NavigateFunction) {
  const { api, queryClient, notify } = tools;
  const course = () => queryClient.getQueryData(api.courseQuery(courseId).queryKey);
  return enrolMachine.provide({
    actors: { enrol: fromPromise(({ input }) => api.enrol(courseId, input.key)) },
    actions: {
      announceEnrolled: () =>
        notify({ type: 'success', text: messages.enrol.done(course()?.name) }),
      reloadSections() {
        void queryClient.resetQueries(api.sectionsQuery(courseId));
        refresh(queryClient, { queryKey: ['courses'] });
        refresh(queryClient, { queryKey: ['week'] });
      },
      goBack() {
        // The router numbers its entries. On a deep link there is no page of ours to go back to.
        const { idx = 0 } = (history.state ?? {}) as { idx?: number };
        const category = course()?.category;
        if (idx > 0) void navigate(-1);
        else void navigate(category ? paths.category(category) : paths.home, { replace: true });
      },
      notifyFailure(failed) {
        const hasCopy = queryClient.getQueryData(api.sectionsQuery(courseId).queryKey);
        (hasCopy ? backgroundFailureNotice : failureNotice)(tools, 'enrol')(failed);
      },
    },
  });
}
