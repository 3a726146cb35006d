import { attempt } from '#contract/attempts';
import { JSON_LINES } from '#contract/constants';
import { endpoints } from '#contract/endpoints';
import { isMockId } from '#contract/mock-rules';
import type { Route } from '../http/route';
import { sendInParts } from '../http/send-in-parts';
import type { Services } from '../services/services';

export function attemptRoutes(route: Route, { attempts, mocks }: Services): void {
  const holderOf = (id: string) => (isMockId(id) ? mocks : attempts);
  route(endpoints.listAttempts, ({ caller, query }) => attempts.list(caller, query.quiz));
  route(endpoints.getAttempt, ({ caller, params }) => holderOf(params.id).get(caller, params.id));
  route(endpoints.startAttempt, ({ caller, body, request, reply }) =>
    request.headers.accept?.toLowerCase().includes(JSON_LINES)
      ? sendInParts(reply, attempt, (sendEarly) => attempts.start(caller, body, sendEarly))
      : attempts.start(caller, body),
  );
  route(endpoints.retryMistakes, ({ caller, body }) => attempts.retryMistakes(caller, body));
  route(endpoints.updateAnswer, ({ caller, params, body }) =>
    holderOf(params.id).save(caller, params.id, body),
  );
  route(endpoints.getSlot, ({ caller, params, query }) =>
    attempts.readSlot(caller, params.id, query.slot),
  );
  route(endpoints.actOnSlot, ({ caller, params, body }) => attempts.act(caller, params.id, body));
  route(endpoints.turnPage, ({ caller, params, body }) =>
    attempts.turnPage(caller, params.id, body),
  );
  route(endpoints.finishAttempt, ({ caller, params, body }) =>
    holderOf(params.id).finish(caller, params.id, body ?? {}),
  );
}
