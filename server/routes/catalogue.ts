import { WHOLE_SIZE_HEADER } from '#contract/constants';
import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function catalogueRoutes(route: Route, services: Services): void {
  const { catalogue, files, pictures, platform } = services;
  route(endpoints.listCategories, ({ caller, query }) =>
    catalogue.listCategories(caller.account, query.parent),
  );
  route(endpoints.getCategory, ({ caller, params }) =>
    catalogue.getCategory(caller.account, params.id),
  );

  route(endpoints.listCourses, ({ caller, query }) =>
    catalogue.listCourses(caller.account, query.category),
  );
  route(endpoints.getCourse, ({ caller, params }) =>
    catalogue.getCourse(caller.account, params.id),
  );
  route(endpoints.enrol, ({ caller, params, body }) =>
    platform.enrol(caller.account, params.id, body?.key),
  );
  route(endpoints.listSections, ({ caller, query }) =>
    catalogue.listSections(caller.account, query.course),
  );

  route(endpoints.getResource, async ({ caller, params, query, reply }) =>
    query.download === 'true'
      ? sendFile(reply, await platform.openResource(caller.account, params.id))
      : platform.getResource(caller.account, params.id),
  );
  route(endpoints.getFile, async ({ caller, query, reply }) => {
    const picture = await pictures.open(caller.account, query.ref, query.width);
    if (picture.wholeSize) reply.header(WHOLE_SIZE_HEADER, picture.wholeSize);
    return sendFile(reply, picture);
  });
  route(endpoints.getFileAddress, ({ caller, body }) =>
    files.addressOf(caller, body.ref, body.verify),
  );
  route(endpoints.streamFile, async ({ caller, request, reply }) => {
    const file = await files.open(caller, request.headers.range);
    return sendFile(reply.header('accept-ranges', 'bytes'), file);
  });
  route(endpoints.getUrl, ({ caller, params }) => catalogue.getUrl(caller.account, params.id));
  route(endpoints.getPage, ({ caller, params }) => catalogue.getPage(caller.account, params.id));
  route(endpoints.getQuiz, ({ caller, params }) => catalogue.getQuiz(caller.account, params.id));
}
