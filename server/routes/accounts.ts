import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import { atLevel, levelOf } from '../http/api-level';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function accountRoutes(route: Route, services: Services): void {
  const { account, config, sessions, setup, telegram } = services;
  route(endpoints.getConfig, () => config.get());

  route(endpoints.authenticate, async ({ body, request }) => ({
    token: await sessions.authenticate(body, request.ip),
  }));
  route(endpoints.lookUpSession, async ({ query }) =>
    sessions.issue(await sessions.identify(query.token, 'platform')),
  );
  route(endpoints.beginSetup, ({ caller }) => setup.begin(caller));
  route(endpoints.createUser, ({ caller, body }) => setup.finish(caller, body));
  route(endpoints.syncUser, async ({ caller, query }) => {
    await telegram.noteLocale(caller, query);
    return sessions.issue(caller);
  });
  route(endpoints.revokeSession, ({ caller }) => sessions.revoke(caller));

  // The area has no content of its own, so getting past the access check is the whole answer.
  route(endpoints.openAnnouncements, () => undefined);
  route(endpoints.downloadOwnData, async ({ caller, request, reply }) =>
    sendFile(reply, await account.exportData(caller, (data) => atLevel(levelOf(request), data))),
  );
  route(endpoints.deleteAccount, ({ caller, body }) =>
    account.deleteAccount(caller, body.username),
  );
}
