import { noticeEndpoints as endpoints } from '#contract/notices';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function noticeRoutes(route: Route, { notices }: Services): void {
  route(endpoints.listNotices, ({ caller }) => notices.list(caller));
  route(endpoints.readNotice, ({ caller, params }) => notices.markRead(caller, params.id));
}
