import { contentEndpoints as endpoints } from '#contract/content';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function contentRoutes(route: Route, { content }: Services): void {
  const { editing, change } = content;
  const made = (_id: string) => ({ _id });

  route(endpoints.getContentOutline, () => editing().readOutline());
  route(endpoints.getCourseContent, ({ params }) => editing().readCourse(params.id));
  route(endpoints.createCourse, ({ body }) => change((open) => open.createCourse(body)).then(made));
  route(endpoints.changeCourse, ({ params, body }) =>
    change((open) => open.changeCourse(params.id, body.version, body.settings)),
  );

  route(endpoints.uploadContentPiece, async ({ params, query, request }) => ({
    received: await content.receivePiece(params.id, query.offset, request.body),
  }));
  route(endpoints.addLecture, ({ params, body }) =>
    change((open) => open.addLecture(params.id, body)),
  );
  route(endpoints.addPaper, ({ params, body }) =>
    change((open) => open.addPaper(params.id, body)).then(made),
  );
  route(endpoints.removeCourseFile, ({ params, body }) =>
    change((open) => open.removeFile(params.id, body.version)),
  );
  route(endpoints.draftCourseFile, ({ params, body }) =>
    change((open) => open.draftFile(params.id, body.version)).then(made),
  );

  route(endpoints.getDraft, ({ params }) => content.readDraft(params.id));
  route(endpoints.getDraftPicture, async ({ params, query, reply }) =>
    sendFile(reply, await editing().openDraftPicture(params.id, query.ref)),
  );
  route(endpoints.changeDraft, ({ params, body }) => content.changeDraft(params.id, body));
  route(endpoints.publishDraft, ({ params, body }) =>
    change((open) => open.publishDraft(params.id, body)).then(made),
  );
  route(endpoints.discardDraft, ({ params }) => change((open) => open.discardDraft(params.id)));
  route(endpoints.removeQuiz, ({ params, body }) =>
    change((open) => open.removeQuiz(params.id, body.version)),
  );
}
