import { MutationObserver } from '@tanstack/react-query';
import type { View } from '#contract/week';
import { refresh } from '../api/refresh';
import { toFailure } from '../domain/failure';
import type { Tools } from './tools';

/** Reading or ticking something may complete it, and that may unlock something else. */
export function reloadProgress({ queryClient }: Tools): void {
  refresh(queryClient, { queryKey: ['week'] });
  refresh(queryClient, { queryKey: ['sections'] });
}

/** With no network it waits for one. Any other failure is not worth a student's attention. */
export function reportView(tools: Tools, view: View): void {
  const { api, queryClient } = tools;
  new MutationObserver(queryClient, {
    mutationFn: () => api.reportView(view),
    networkMode: 'offlineFirst',
    retry: (failures, error) => failures < 1 && toFailure(error).status === 'network',
    onSuccess() {
      if (view.type !== 'course') reloadProgress(tools);
      if (view.type === 'thread') refresh(queryClient, { queryKey: ['forums'] });
    },
  })
    .mutate()
    .catch(() => undefined);
}

/** Asking for a link's target is how the platform hears that it was followed. */
export function reportLinkFollowed(tools: Tools, id: string): void {
  tools.api.http.get('/urls/:id', { params: { id } }).then(
    () => reloadProgress(tools),
    () => undefined,
  );
}
