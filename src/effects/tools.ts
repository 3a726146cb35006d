import type { QueryClient } from '@tanstack/react-query';
import type { Api } from '../api/api';
import { failureIn } from '../domain/failure';
import type { Notice } from '../domain/notice';
import { messages, type Messages } from '../messages';
import type { DeviceCache } from '../storage/query-cache';

/** What effects are made from. */
export interface Tools {
  api: Api;
  queryClient: QueryClient;
  deviceCache: DeviceCache;
  notify: (notice: Notice) => void;
  notifyUnlessOffline: (notice: Notice) => void;
}

type Wording = Exclude<keyof Messages['errors'], 'saveAnswer'>;

/** An action that shows a failure. It is worded as it happens, since the language may have changed. */
export function failureNotice({ notify }: Tools, wording: Wording) {
  return ({ event }: { event: object }) =>
    notify({ type: 'error', text: messages.errors[wording](failureIn(event)) });
}

/** The same for a call behind a page that still works. Offline, the one notice stands for it. */
export function backgroundFailureNotice(tools: Tools, wording: Wording) {
  return ({ event }: { event: object }) => {
    const failure = failureIn(event);
    const notify = failure.isUnreachable ? tools.notifyUnlessOffline : tools.notify;
    notify({ type: 'error', text: messages.errors[wording](failure) });
  };
}
