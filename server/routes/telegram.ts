import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function telegramRoutes(route: Route, { telegram }: Services): void {
  route(endpoints.linkTelegram, ({ caller, query }) => telegram.link(caller, query.password));
  route(endpoints.getImage, ({ caller, params, query }) =>
    telegram.getImage(caller, params.id, query.size),
  );
  route(endpoints.sendResource, ({ caller, params }) => telegram.sendResource(caller, params.id));
  route(endpoints.cancelSend, ({ caller, params }) => telegram.cancelSend(caller, params.id));
  route(endpoints.listInbox, ({ caller }) => telegram.listInbox(caller));
  route(endpoints.startInbox, ({ caller, query }) => telegram.startInbox(caller, query.language));
}
