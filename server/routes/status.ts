import { statusEndpoints as endpoints } from '#contract/status';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function statusRoutes(route: Route, { platform, status }: Services): void {
  route(endpoints.getPlatformStatus, ({ caller }) => platform.examine(caller.account));
  route(endpoints.getTelegramStatus, () => status.telegram());
  route(endpoints.getExplainerStatus, () => status.explainer());
  route(endpoints.tryExplainer, () => status.tryExplainer());
}
