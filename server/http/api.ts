import { constants as zlib } from 'node:zlib';
import compress from '@fastify/compress';
import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { API_BASE, API_LEVEL, LEVEL_HEADER, TOKEN_HEADER } from '#contract/constants';
import { endpoints } from '#contract/endpoints';
import { AppError } from '../errors';
import { accountRoutes } from '../routes/accounts';
import { announcementRoutes } from '../routes/announcements';
import { attemptRoutes } from '../routes/attempts';
import { catalogueRoutes } from '../routes/catalogue';
import { contentRoutes } from '../routes/content';
import { essayFileRoutes } from '../routes/essay-files';
import { explanationRoutes } from '../routes/explanations';
import { exportRoutes } from '../routes/exports';
import { gradingRoutes } from '../routes/grading';
import { healthRoutes } from '../routes/health';
import { noticeRoutes } from '../routes/notices';
import { peopleRoutes } from '../routes/people';
import { mockRoutes } from '../routes/mocks';
import { reactionRoutes } from '../routes/reactions';
import { reminderRoutes } from '../routes/reminders';
import { reportRoutes } from '../routes/reports';
import { statusRoutes } from '../routes/status';
import { studyRoutes } from '../routes/study';
import { telegramRoutes } from '../routes/telegram';
import { weekRoutes } from '../routes/week';
import type { Services } from '../services/services';
import type { Store } from '../store/store';
import { createRoute } from './route';
import { profileRoutes } from '../routes/profile';

const routeGroups = [
  healthRoutes,
  accountRoutes,
  catalogueRoutes,
  attemptRoutes,
  essayFileRoutes,
  reactionRoutes,
  explanationRoutes,
  telegramRoutes,
  studyRoutes,
  mockRoutes,
  weekRoutes,
  reminderRoutes,
  noticeRoutes,
  announcementRoutes,
  peopleRoutes,
  profileRoutes,
  statusRoutes,
  exportRoutes,
  reportRoutes,
  gradingRoutes,
  contentRoutes,
];

/** A balancer that took maintenance for a failure would hide the page that explains it. */
const OPEN_IN_MAINTENANCE = [endpoints.getConfig, endpoints.checkHealth, endpoints.checkReadiness];

interface ApiOptions {
  services: Services;
  store: Store;
  maintenance: boolean;
}

/** Everything under `API_BASE`. */
export async function api(app: FastifyInstance, { services, store, maintenance }: ApiOptions) {
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    // Flushed at each write, so that a reply's first line does not wait for its second.
    zlibOptions: { flush: zlib.Z_SYNC_FLUSH },
    brotliOptions: {
      flush: zlib.BROTLI_OPERATION_FLUSH,
      // The usual window takes megabytes for each reply under way, and a quiz fits this one.
      params: { [zlib.BROTLI_PARAM_QUALITY]: 3, [zlib.BROTLI_PARAM_LGWIN]: 17 },
    },
    customTypes: /^application\/(json|x-ndjson)/,
    globalDecompression: false,
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Rounds',
        version: '1',
        description:
          `A client sends its API level, at most ${API_LEVEL} today, in \`${LEVEL_HEADER}\`; without it, that is 0. ` +
          'Question types of a higher level come as `unsupported`, and such quiz behaviours are refused.',
      },
      components: {
        securitySchemes: { token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER } },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });

  acceptEmptyJson(app);
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('cache-control', 'no-store');
    const isShut =
      maintenance &&
      !OPEN_IN_MAINTENANCE.some(({ path }) => request.routeOptions.url === API_BASE + path);
    done(isShut ? new AppError('maintenance') : undefined);
  });

  app.addHook('onReady', () => services.start((message) => app.log.warn(message)));
  // Before requests are waited for, since some of them are waiting on this work.
  app.addHook('preClose', () => services.stop());

  const route = createRoute(app, services.sessions, store);
  for (const addRoutes of routeGroups) addRoutes(route, services);
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
  // The web app's files answer any other address, and must not answer these.
  app.all('/*', { schema: { hide: true } }, () => {
    throw new AppError('not_found');
  });
}

/** Many clients label every POST as JSON, even those that have no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null, undefined);
      else void parseJson(request, body, done);
    },
  );
}
