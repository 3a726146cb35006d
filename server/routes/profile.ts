import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function profileRoutes(route: Route, { profile, devices, ownPassword }: Services): void {
  route(endpoints.editProfile, ({ caller, body }) => profile.edit(caller, body));
  route(endpoints.listOwnImages, ({ caller }) => profile.listImages(caller));
  route(endpoints.chooseImage, ({ caller, body }) => profile.chooseImage(caller, body.image));
  route(endpoints.unlinkTelegram, ({ caller }) => profile.unlinkTelegram(caller));

  route(endpoints.listDevices, ({ caller }) => devices.list(caller));
  route(endpoints.endDevice, ({ caller, params }) => devices.end(caller, params.id));

  route(endpoints.changeOwnPassword, ({ caller, body, request }) =>
    ownPassword.change(caller, body, request.ip),
  );
  route(endpoints.resetOwnPassword, ({ body, request }) => ownPassword.reset(body, request.ip));
}
