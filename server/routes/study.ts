import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function studyRoutes(route: Route, { study }: Services): void {
  const { bank, queue } = study;
  route(endpoints.importReviews, ({ caller, body }) => study.importReviews(caller, body));
  route(endpoints.getStudyOverview, ({ caller }) => bank.overview(caller));
  route(endpoints.listStudyQuestions, ({ caller, query: { page, ...filter } }) =>
    bank.list(caller, filter, page),
  );
  route(endpoints.getStudyQuestion, ({ caller, params }) => bank.get(caller, params.id));
  route(endpoints.saveNote, async ({ caller, params, body }) => {
    await study.annotations.saveNote(caller, params.id, body.note);
  });
  route(endpoints.reviseNote, ({ caller, params, body }) =>
    study.annotations.saveNote(caller, params.id, body.text, body.revision),
  );
  route(endpoints.changeHighlights, ({ caller, params, body }) =>
    study.annotations.changeHighlights(caller, params.id, body),
  );
  route(endpoints.drawPractice, ({ caller, query: { count, ...filter } }) =>
    study.drawPractice(caller, filter, count),
  );
  route(endpoints.getStudyOutline, ({ caller }) => study.getOutline(caller));
  route(endpoints.countScope, ({ caller, body }) => study.scopes.count(caller, body.scope));
  route(endpoints.drawScope, ({ caller, body }) =>
    study.scopes.draw(caller, body.scope, body.count),
  );

  route(endpoints.getSavedIndex, ({ caller, params }) => study.getSavedIndex(caller, params.id));
  route(endpoints.getSavedQuiz, ({ caller, params }) =>
    bank.openLasting(caller, { quiz: params.id }),
  );
  route(endpoints.listPreviews, ({ caller, body }) => study.listPreviews(caller, body.questions));

  route(endpoints.getDueQueue, ({ caller, query }) => queue.due(caller, query.timeZone));
  route(endpoints.getOfflineQueue, ({ caller, query }) => queue.offline(caller, query.timeZone));
  route(endpoints.recordReviews, async ({ caller, body: { reviews } }) => {
    await queue.record(caller, reviews);
    return { received: reviews.length };
  });

  route(endpoints.setDailyLimit, ({ caller, body }) =>
    queue.setDailyLimit(caller, body.dailyLimit),
  );
  route(endpoints.listPlans, ({ caller, query }) => study.plans.list(caller, query.timeZone));
  route(endpoints.previewPlan, ({ caller, params, body }) =>
    study.plans.preview(caller, params.id, body, body.timeZone),
  );
  route(endpoints.savePlan, ({ caller, params, body }) =>
    study.plans.save(caller, params.id, body, body.timeZone),
  );
  route(endpoints.deletePlan, ({ caller, params }) => study.plans.remove(caller, params.id));

  route(endpoints.exportToAnki, async ({ caller, query, reply }) =>
    sendFile(reply, await study.exportToAnki(caller, query)),
  );
}
