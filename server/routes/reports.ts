import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function reportRoutes(route: Route, { reactions, reports }: Services): void {
  route(endpoints.getReportReason, ({ caller, params }) => reactions.getReason(caller, params.id));
  route(endpoints.setReportReason, ({ caller, params, body }) =>
    reactions.setReason(caller, params.id, body.reason),
  );
  route(endpoints.listReports, ({ caller }) => reports.listMostReported(caller));
  route(endpoints.readReports, ({ caller, query }) =>
    reports.list(caller, query.state, query.question),
  );
  route(endpoints.closeReports, ({ caller, params, body }) =>
    reports.close(caller, params.id, body.outcome, body.upTo),
  );
}
