import { peopleEndpoints as endpoints } from '#contract/people';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import { writePasswordSheet } from '../services/admin/password-sheet';
import type { Services } from '../services/services';

export function peopleRoutes(route: Route, { people, classLists, joining }: Services): void {
  route(endpoints.listPeople, ({ query }) => people.list(query));
  route(endpoints.changePerson, ({ params, body }) => people.change(params.id, body));
  route(endpoints.resetPassword, ({ caller, params }) => people.resetPassword(caller, params.id));

  route(endpoints.getClassList, ({ caller }) => classLists.get(caller));
  route(endpoints.uploadClassList, ({ caller, query, request: { body } }) =>
    classLists.upload(caller, { ...query, bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0) }),
  );
  route(endpoints.confirmClassList, ({ caller, params, body }) =>
    classLists.confirm(caller, params.id, body.courses),
  );
  route(endpoints.closeClassList, ({ caller, params, body }) =>
    classLists.close(caller, params.id, body.stage),
  );
  route(endpoints.downloadPasswords, async ({ caller, query, reply }) =>
    sendFile(
      reply,
      await writePasswordSheet(await classLists.listPasswords(caller), query.language),
    ),
  );

  route(endpoints.listJoinLinks, () => joining.list());
  route(endpoints.createJoinLink, ({ body }) => joining.create(body.courses));
  route(endpoints.withdrawJoinLink, ({ params }) => joining.withdraw(params.id));
  route(endpoints.getInvitation, ({ params }) => joining.describe(params.id));
  route(endpoints.join, ({ params, body, request }) => joining.join(params.id, body, request.ip));
}
