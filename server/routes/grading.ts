import { z } from 'zod';
import { ADMIN_PRIVILEGE } from '#contract/constants';
import { language } from '#contract/explanations';
import { gradingEndpoints as endpoints } from '#contract/grading';
import { AppError } from '../errors';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';
import { readOrder } from './ticket-order';

/** What a workbook's ticket names. */
const order = z.object({ results: z.string(), language });

export function gradingRoutes(route: Route, { grading, files }: Services): void {
  route(endpoints.listResults, () => grading.listQuizzes());
  route(endpoints.getResults, ({ params }) => grading.readResults(params.id));
  route(endpoints.getAnyPicture, async ({ query, reply }) =>
    sendFile(reply, await grading.openPicture(query.ref)),
  );

  route(endpoints.getResultsAddress, async ({ caller, params, body }) => {
    // Made once now, since the app would not hear of a failure at the address.
    const file = await grading.exportResults(params.id, body.language);
    file.body.destroy();
    const ref = JSON.stringify({ results: params.id, language: body.language });
    return files.namedAddress(caller, endpoints.downloadResults.path, file.name, ref);
  });
  route(endpoints.downloadResults, async ({ caller, reply }) => {
    // Any student can get a ticket, for any ref.
    if (caller.privilege < ADMIN_PRIVILEGE) throw new AppError('admins_only');
    const wanted = readOrder(order, caller.file);
    return sendFile(reply, await grading.exportResults(wanted.results, wanted.language));
  });

  route(endpoints.getKey, ({ params, query }) => grading.getKey(params.id, query.question));
  route(endpoints.correctKey, ({ caller, params, body }) =>
    grading.correctKey(caller, params.id, body),
  );
  route(endpoints.previewRegrade, ({ params, query }) =>
    grading.previewRegrade(params.id, query.reworded === 'true'),
  );
  route(endpoints.regrade, ({ params, body }) => grading.regrade(params.id, body));

  route(endpoints.listEssays, ({ params, query }) =>
    grading.listEssays(params.id, query.state, query.page),
  );
  route(endpoints.markEssays, ({ params, body }) => grading.markEssays(params.id, body.marks));
}
