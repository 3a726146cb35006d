import { fromPromise } from 'xstate';
import type { Api } from '../../api/api';
import { refresh } from '../../api/refresh';
import type { AdminAction } from '../../domain/admin/actions';
import { adminActionMachine, type ActionOutcome } from '../../machines/admin-action.machine';
import type { Tools } from '../tools';

const CHANGES = {
  disable: { isDisabled: true },
  enable: { isDisabled: false },
  promote: { isAdmin: true },
  demote: { isAdmin: false },
};

function act({ http }: Api, action: AdminAction): Promise<ActionOutcome> {
  const params = { id: 'person' in action ? action.person._id : action.id };
  switch (action.type) {
    case 'withdrawAnnouncement':
      return http.post('/admin/announcements/withdraw/:id', { params });
    case 'withdrawLink':
      return http.post('/admin/join-links/withdraw/:id', { params });
    case 'reset':
      return http.post('/admin/people/reset/:id', { params });
    default:
      return http.post('/admin/people/change/:id', { params, body: CHANGES[action.type] });
  }
}

export function provideAdminAction({ api, queryClient }: Tools) {
  return adminActionMachine.provide({
    actors: {
      act: fromPromise(({ input }) => {
        if (!input) throw new Error('Nothing was asked for.');
        return act(api, input);
      }),
    },
    actions: {
      reloadLists() {
        refresh(queryClient, { queryKey: ['admin'] });
        // The guard's own call, for somebody who has just stepped down.
        refresh(queryClient, api.announcementsQuery());
      },
    },
  });
}
