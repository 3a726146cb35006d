import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function reactionRoutes(route: Route, { reactions }: Services): void {
  route(endpoints.getReactions, ({ caller, params }) => reactions.get(caller, params.id));
  route(endpoints.createReactions, ({ caller, query }) =>
    reactions.change(caller, query.question, query),
  );
  route(endpoints.toggleReaction, ({ caller, params, query }) =>
    reactions.change(caller, params.id, query),
  );
}
