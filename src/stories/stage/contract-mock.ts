/** The API as the contract describes it, for page stories and the app's tests alike. */

import { http, HttpResponse } from 'msw';
import { errorBody, type ErrorBody } from '#contract/common';
import { API_BASE, TOKEN_HEADER } from '#contract/constants';
import type { Endpoint } from '#contract/endpoint';
import { endpoints } from '#contract/endpoints';
import { errorStatus, type ErrorCode } from '#contract/error-codes';

export type Name = keyof typeof endpoints;

export interface Call {
  name: Name;
  /** Method, path and query, as sent. */
  line: string;
  id: string;
  query: Record<string, string>;
  body: unknown;
  token: string | null;
  headers: Headers;
}

interface Mock {
  /** Takes each breach of the contract, and each call that nothing answers. */
  problems: string[];
  /** What gives the JSON reply to a call, or a whole response. */
  responderFor: (call: Call) => ((call: Call) => unknown) | undefined;
  isOffline?: () => boolean;
}

export function refusal(
  code: ErrorCode,
  userMessage = `The server says ${code}.`,
  params?: ErrorBody['params'],
): Response {
  const body = errorBody.parse({ code, userMessage, params });
  return Response.json(body, { status: errorStatus[code] });
}

export const dropped = (): Response => HttpResponse.error();

const routes = Object.entries<Endpoint>(endpoints).map(([name, endpoint]) => ({
  name: name as Name,
  endpoint,
  pattern: new RegExp(`^${API_BASE}${endpoint.path.replaceAll(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
}));

/** Handlers that check whatever passes either way. Any other call that `others` matches is a problem. */
export function contractHandlers({ problems, responderFor, isOffline }: Mock, others: string) {
  function check(what: string, schema: Endpoint['body'], value: unknown) {
    const { error } = schema?.safeParse(value) ?? {};
    if (error) problems.push(`${what} breaks the contract: ${error.message}`);
    if (!schema && value !== undefined) problems.push(`${what} is not in the contract`);
  }

  function unexpected(request: Request) {
    problems.push(`Unexpected request: ${request.method} ${request.url}`);
    return dropped();
  }

  // One handler, since MSW reads the address and the cookies again for each that it tries.
  return [
    http.all(others, async ({ request }) => {
      const { origin, pathname, search, searchParams } = new URL(request.url);
      const route = routes.find(
        ({ endpoint, pattern }) => endpoint.method === request.method && pattern.test(pathname),
      );
      if (!route || origin !== location.origin) return unexpected(request);
      if (isOffline?.()) return dropped();
      const { name, endpoint, pattern } = route;
      const text = await request.text();
      const isJson = request.headers.get('content-type') === 'application/json';
      const call: Call = {
        name,
        line: `${request.method} ${pathname}${search}`,
        id: decodeURIComponent(String(pattern.exec(pathname)?.groups?.id)),
        query: Object.fromEntries(searchParams),
        body: isJson ? JSON.parse(text) : undefined,
        token: request.headers.get(TOKEN_HEADER),
        headers: request.headers,
      };
      const query = search || endpoint.query ? call.query : undefined;
      check(`The body of ${call.line}`, endpoint.body, call.body);
      check(`The query of ${call.line}`, endpoint.query, query);
      if (endpoint.access !== 'public' && !call.token) problems.push(`${call.line} has no token`);

      const respond = responderFor(call);
      if (!respond) return unexpected(request);
      const reply = await respond(call);
      if (reply instanceof Response) return reply;
      check(`The reply to ${call.line}`, endpoint.response, reply);
      return reply === undefined ? new Response(null, { status: 204 }) : Response.json(reply);
    }),
  ];
}
