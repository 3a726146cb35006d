import type { FastifyRequest } from 'fastify';
import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import { atLevel, levelOf } from '../http/api-level';
import { sendFile } from '../http/send-file';
import { nameDevice } from '../services/account/devices';
import type { Services } from '../services/services';

const deviceOf = ({ headers }: FastifyRequest) => nameDevice(headers['user-agent']);

export function accountRoutes(route: Route, services: Services): void {
  const { account, config, sessions, setup, telegram } = services;
  route(endpoints.getConfig, () => config.get());

  route(endpoints.authenticate, async ({ body, request }) => ({
    token: await sessions.authenticate(body, request.ip),
  }));
  route(endpoints.signOn, async ({ body }) => ({ token: await sessions.signOn(body) }));
  route(endpoints.lookUpSession, async ({ query, request }) =>
    sessions.issue(await sessions.identify(query.token, 'platform'), deviceOf(request)),
  );
  route(endpoints.beginSetup, ({ caller }) => setup.begin(caller));
  route(endpoints.createUser, ({ caller, body, request }) =>
    setup.finish(caller, body, deviceOf(request)),
  );
  route(endpoints.syncUser, async ({ caller, query, request }) => {
    await telegram.noteLocale(caller, query);
    return sessions.issue(caller, deviceOf(request));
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
