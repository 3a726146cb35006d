import Fastify, { LogController, type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import helmet from 'helmet';
import { MAX_ID_LENGTH } from '#contract/common';
import { API_BASE } from '#contract/constants';
import { api } from './http/api';
import { handleError } from './http/handle-error';
import { logRequests } from './http/log-requests';
import { parseTrustedProxies } from './http/trust-proxy';
import { hashBootScript, serveWebApp } from './http/web-app';
import { createServices, type Parts } from './services/services';

const MAX_BODY_BYTES = 1024 * 1024;
/** As long as the app itself waits. */
const ARRIVAL_MS = 30_000;

export interface AppOptions extends Parts, Pick<FastifyServerOptions, 'logger'> {
  /** The `TRUST_PROXY` setting. */
  trustProxy?: string;
  /** How long a request may take to arrive, headers and body. */
  arrivalMs?: number;
  /** The built web app. Without it, only the API is served. */
  webRoot?: string;
}

/** A browser applies a page's policy to these, so sending it with each would only cost bytes. */
const INERT_ASSET = /^\/assets\/[\w-]+\.(js|woff2)$/;

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { arrivalMs = ARRIVAL_MS } = options;
  const app = Fastify({
    logger: options.logger,
    trustProxy: parseTrustedProxies(options.trustProxy),
    requestTimeout: arrivalMs,
    http: { headersTimeout: arrivalMs, connectionsCheckingInterval: Math.ceil(arrivalMs / 10) },
    // Fastify would log each address, and some queries hold secrets.
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: { maxParamLength: MAX_ID_LENGTH },
    frameworkErrors: handleError,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(handleError);
  logRequests(app);

  const setSafetyHeaders = helmet({
    // HTTPS is the proxy's business, and a class may well try Rounds over plain HTTP first.
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...(options.webRoot ? [hashBootScript(options.webRoot)] : [])],
        // Emotion writes its styles inline.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  app.addHook('onRequest', (request, reply, done) => {
    if (INERT_ASSET.test(request.url)) done();
    else setSafetyHeaders(request.raw, reply.raw, () => done());
  });

  const services = createServices(options, (error) => app.log.error(error));
  const { store, site } = options;
  await app.register(api, { prefix: API_BASE, services, store, maintenance: site.maintenance });
  if (options.webRoot) await serveWebApp(app, options.webRoot);
  return app;
}
