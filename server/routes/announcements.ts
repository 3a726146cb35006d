import { announcementEndpoints as endpoints } from '#contract/announcements';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function announcementRoutes(route: Route, { announcements }: Services): void {
  route(endpoints.listAnnouncements, () => announcements.list());
  route(endpoints.saveAnnouncement, ({ caller, params, body }) =>
    announcements.save(caller, params.id, body),
  );
  route(endpoints.withdrawAnnouncement, ({ params }) => announcements.withdraw(params.id));
  route(endpoints.listCourseChoices, ({ caller, query }) =>
    announcements.listCourses(caller, query.search),
  );
}
