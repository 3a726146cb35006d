import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';

export function essayFileRoutes(route: Route, { essayFiles }: Services): void {
  route(endpoints.uploadPiece, ({ caller, params, query, request }) =>
    essayFiles.receive(caller, params.id, query, request.body),
  );
  route(endpoints.getEssayFile, async ({ caller, params, query, reply }) =>
    sendFile(reply, await essayFiles.open(caller, params.id, query.slot, query.name)),
  );
}
