import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

/** A mock is read, answered and finished on the attempts' own routes. */
export function mockRoutes(route: Route, { mocks, study }: Services): void {
  route(endpoints.startMock, ({ caller, body }) => mocks.start(caller, body));
  route(endpoints.listMocks, ({ caller }) => mocks.list(caller));
  route(endpoints.getMockResult, ({ caller, params }) => mocks.result(caller, params.id));
  route(endpoints.recordMockTimes, ({ caller, params, body }) =>
    mocks.recordTimes(caller, params.id, body),
  );
  route(endpoints.getPracticeHistory, ({ caller, query }) => study.history(caller, query.timeZone));
}
