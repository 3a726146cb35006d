import type { ActorRefFrom } from 'xstate';
import type { connectionMachine } from '../../machines/connection.machine';
import type { StudyApi } from '../../api/study';
import { refresh } from '../../api/refresh';
import type { Tools } from '../tools';

export interface StudyTools extends Tools {
  study: StudyApi;
  userId: string;
  connection: ActorRefFrom<typeof connectionMachine>;
}

/** Asks again for the lists, which hold no keys and cost the platform nothing. */
export function refreshLists({ queryClient }: Tools): void {
  for (const name of ['overview', 'questions', 'due']) {
    refresh(queryClient, { queryKey: ['study', name] });
  }
}
