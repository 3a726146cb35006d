import type { QueryClient } from '@tanstack/react-query';
import type { Api } from '../../api/api';
import type { Notice } from '../../domain/notice';
import type { QueryCopies } from '../storage/query-copies';

/** What effects are made from. */
export interface Tools {
  api: Api;
  queryClient: QueryClient;
  copies: QueryCopies;
  notify: (notice: Notice) => void;
}

/** An action that shows its parameter, usually a failure, as an error. */
export function errorNotice<Params>({ notify }: Tools, describe: (params: Params) => string) {
  return (_: unknown, params: Params) => notify({ type: 'error', text: describe(params) });
}
