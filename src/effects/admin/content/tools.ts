import type { ContentCalls } from '../../../api/admin/content';
import { refresh } from '../../../api/refresh';
import type { Tools } from '../../tools';

export interface ContentTools extends Tools {
  content: ContentCalls;
  userId: string;
}

const UNCHANGING = ['drafts', 'draftPicture', 'picture'];

/** Any of the pages that an administrator shares with students may show what was just written. */
export function refreshAfterWrite({ queryClient }: Tools): void {
  const kinds = new Set(
    queryClient
      .getQueryCache()
      .getAll()
      .map(({ queryKey: [kind] }) => String(kind)),
  );
  for (const kind of kinds)
    if (!UNCHANGING.includes(kind)) refresh(queryClient, { queryKey: [kind] });
}
