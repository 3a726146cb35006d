import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { errorBody } from '#contract/common';
import { MAX_CLASS_LIST_BYTES, TOKEN_HEADER } from '#contract/constants';
import type { Endpoint } from '#contract/endpoint';
import { endpoints } from '#contract/endpoints';
import { AppError, hasCode } from '../errors';
import type { Caller, SessionService } from '../services/sessions';
import type { Store } from '../store/store';
import { atLevel, levelOf } from './api-level';
import { createRateLimit, SIGN_IN_RATE, STUDENT_RATE } from './rate-limit';

/** In bytes, where the app's usual limit does not suit. A submit carries every answer. */
const BODY_LIMITS = new Map<Endpoint, number>([
  [endpoints.authenticate, 16 * 1024],
  [endpoints.signOn, 16 * 1024],
  [endpoints.resetOwnPassword, 16 * 1024],
  [endpoints.join, 16 * 1024],
  [endpoints.uploadClassList, MAX_CLASS_LIST_BYTES],
  [endpoints.finishAttempt, 8 * 1024 * 1024],
]);
const SIGN_IN_STEPS: Endpoint[] = [
  endpoints.authenticate,
  endpoints.signOn,
  endpoints.resetOwnPassword,
  endpoints.lookUpSession,
  endpoints.getInvitation,
  endpoints.join,
];

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

interface Call<E extends Endpoint> {
  caller: E['access'] extends 'public' ? undefined : Caller;
  params: Parsed<E['params']>;
  query: Parsed<E['query']>;
  body: Parsed<E['body']>;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A handler that sends something other than JSON returns the reply that it used. */
type Result<E extends Endpoint> = E['response'] extends z.ZodType
  ? z.output<E['response']> | FastifyReply
  : unknown;

/** Serves one endpoint of the contract, which says who may call and what goes in and out. */
export type Route = <E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Result<E> | Promise<Result<E>>,
) => void;

export function createRoute(app: FastifyInstance, sessions: SessionService, store: Store): Route {
  const callers = new WeakMap<FastifyRequest, Caller>();
  const admitStudent = createRateLimit(store, 'student', STUDENT_RATE);
  const signInLimits = new Map(
    SIGN_IN_STEPS.map((step) => [step, createRateLimit(store, step.path, SIGN_IN_RATE)]),
  );

  return <E extends Endpoint>(endpoint: E, handle: (call: Call<E>) => unknown) => {
    const { method, path, access, summary, params, query, body, response } = endpoint;
    app.route({
      method,
      url: path,
      bodyLimit: BODY_LIMITS.get(endpoint),
      schema: {
        summary,
        security: access === 'public' || access === 'ticket' ? [] : [{ token: [] }],
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body }),
        response: { ...(response && { 200: response }), '4xx': errorBody, '5xx': errorBody },
      },
      // Before the body is read, so that a stranger's request costs next to nothing.
      async onRequest(request, reply) {
        await signInLimits.get(endpoint)?.(request.ip, reply);
        const apiLevel = levelOf(request);
        if (access === 'public') return;
        const { ticket } = request.query as { ticket?: string | string[] };
        const token = access === 'ticket' ? ticket : request.headers[TOKEN_HEADER];
        const caller = await sessions.identify(token?.toString(), access);
        await admitStudent(caller.userId, reply);
        callers.set(request, { ...caller, account: { ...caller.account, apiLevel } });
      },
      async handler(request, reply) {
        const { params, query, body } = request;
        const call = { caller: callers.get(request), params, query, body, request, reply };
        const level = levelOf(request);
        let result: unknown;
        try {
          result = atLevel(level, await handle(call as Call<E>));
        } catch (error) {
          // A conflict holds an answer, which may be of a shape above the client's level.
          if (!hasCode(error, 'stale_answer')) throw error;
          throw new AppError(error.code, { params: atLevel(level, error.params) });
        }
        // Awaiting a returned reply waits until it is sent, and yields nothing.
        const isAnswered = reply.sent || reply.raw.destroyed;
        return result ?? (isAnswered ? reply : reply.code(204).send());
      },
    });
  };
}
