import type { FastifyInstance } from 'fastify';

const REQUESTS_GRACE_MS = 5000;
const GIVE_UP_MS = 15_000;

/** Stops taking requests, and lets those under way finish. */
export async function closeGently(app: FastifyInstance): Promise<void> {
  // A browser's spare connection counts as busy, and would hold up the exit for a minute or more.
  const cutOff = setTimeout(() => app.server.closeAllConnections(), REQUESTS_GRACE_MS);
  await app.close().finally(() => clearTimeout(cutOff));
}

/** Runs `stop` once, however many signals come: npm passes on the one that the terminal also sent. */
export function stopOnSignal({ log }: FastifyInstance, stop: () => Promise<void>): void {
  let isStopping = false;
  function giveUp(error: unknown): void {
    log.error({ err: error }, 'could not stop cleanly');
    process.exit(1);
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      log.info({ signal }, 'stopping');
      setTimeout(() => giveUp(new Error('Some work never ended.')), GIVE_UP_MS).unref();
      stop().then(() => log.info('stopped'), giveUp);
    });
  }
}
