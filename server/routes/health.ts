import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function healthRoutes(route: Route, { health }: Services): void {
  route(endpoints.checkHealth, () => ({ status: 'ok' as const }));
  route(endpoints.checkReadiness, async () => {
    await health.requireReady();
    return { status: 'ok' as const };
  });
}
