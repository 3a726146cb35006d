import type { StudyScope } from '#contract/scope';
import { searchTerms } from '#contract/search';
import { countInScope, drawInScope, type ScopeSelection } from '../../store/study/scope';
import type { Sources } from '../disclosure/disclosure';
import type { Caller } from '../sessions';
import { nameQuizOf } from './name-quiz';

export type Scopes = ReturnType<typeof createScopes>;

/** Chooses questions by what was last heard. It gives ids only: keys wait for `bank.open`. */
export function createScopes(sources: Sources) {
  const { store } = sources;

  async function select(caller: Caller, { search, ...scope }: StudyScope): Promise<ScopeSelection> {
    if (scope.attempt !== undefined) await nameQuizOf(sources, caller, scope.attempt);
    return { ...scope, words: searchTerms(search), apiLevel: caller.account.apiLevel ?? 0 };
  }

  return {
    count: async (caller: Caller, scope: StudyScope) =>
      countInScope(store, caller.userId, await select(caller, scope)),
    draw: async (caller: Caller, scope: StudyScope, count: number) =>
      drawInScope(store, caller.userId, await select(caller, scope), count),
  };
}
