import { weekEndpoints as endpoints } from '#contract/week';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function weekRoutes(route: Route, services: Services): void {
  const { week, catalogue, files, platform, notices } = services;
  route(endpoints.getHome, async ({ caller }) => {
    const home = await week.home(caller);
    const unread = await notices.listUnread(caller, home.courses.items ?? []);
    return unread.length > 0 ? { ...home, notices: unread } : home;
  });
  route(endpoints.getAgenda, ({ caller, query }) => week.agenda(caller, query));
  route(endpoints.listNews, ({ caller }) => week.listNews(caller));
  route(endpoints.searchCourses, ({ caller, query }) =>
    catalogue.searchCourses(caller.account, query.search, query.page),
  );

  route(endpoints.getStanding, ({ caller, params }) => week.standing(caller, params.id));
  route(endpoints.setCompletion, ({ caller, params, body }) =>
    platform.setCompletion(caller.account, params.id, body.module, body.isDone),
  );
  route(endpoints.listCourseTotals, ({ caller }) => platform.listCourseTotals(caller.account));
  route(endpoints.getGradebook, ({ caller, params }) => week.gradebook(caller, params.id));

  route(endpoints.getForum, ({ caller, params, query }) =>
    week.forum(caller, params.id, query.page),
  );
  route(endpoints.getThread, ({ caller, params, query }) =>
    week.thread(caller, params.id, query.page),
  );
  route(endpoints.getBook, ({ caller, params }) => week.book(caller, params.id));
  route(endpoints.getChapter, ({ caller, params }) => week.chapter(caller, params.id));
  route(endpoints.getAssignment, ({ caller, params }) => week.assignment(caller, params.id));
  route(endpoints.reportView, ({ caller, body }) => week.reportView(caller, body));

  route(endpoints.getDownloadAddress, ({ caller, body }) => files.downloadOf(caller, body));
  route(endpoints.downloadFile, async ({ caller, request, reply }) => {
    const file = await files.openNamed(caller, request.headers.range);
    return sendFile(reply.header('accept-ranges', 'bytes'), file);
  });
  route(endpoints.getOfflinePlan, ({ caller, params }) => week.offlinePlan(caller, params.id));
}
