import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { buildApp } from '../app';
import { messageOf, OperatorError } from '../errors';
import { sweepExpired } from '../store/store';
import { isSampleMode, openDataDir } from './data-dir';
import { chooseExplainer, chooseMessenger } from './outside-services';
import { WEB_ROOT } from './paths';
import { choosePlatform } from './platform';
import { SAMPLE_ACCOUNTS, seedSampleAccounts } from './sample-accounts';
import type { Settings } from './settings';

const SWEEP_INTERVAL_MS = 60 * 60_000;
const SHUTDOWN_GRACE_MS = 5000;

export async function serve(settings: Settings): Promise<void> {
  const data = await openDataDir(settings);
  const isSample = isSampleMode(settings);
  const platform = await choosePlatform(settings, data);
  if (isSample) await seedSampleAccounts(data);

  const app = await buildApp({
    ...data,
    platform,
    messenger: chooseMessenger(settings, data.store),
    explainer: chooseExplainer(settings),
    dailyExplanations: settings.AI_DAILY_LIMIT,
    site: {
      sampleAccounts: isSample ? SAMPLE_ACCOUNTS.map(({ username }) => username) : [],
      maintenance: settings.MAINTENANCE,
      forgotPasswordUrl: settings.FORGOT_PASSWORD_URL ?? null,
    },
    webRoot: existsSync(WEB_ROOT) ? WEB_ROOT : undefined,
    trustProxy: settings.TRUST_PROXY,
    logger: { level: 'warn' },
  });

  const sweeper = setInterval(() => {
    sweepExpired(data.store).catch((error: unknown) => {
      app.log.error(error);
    });
  }, SWEEP_INTERVAL_MS);
  const stop = async () => {
    clearInterval(sweeper);
    // A browser's spare connection counts as busy, and would hold up the exit for a minute or more.
    const cutOff = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await app.close();
    clearTimeout(cutOff);
    await data.store.destroy();
  };

  await app.listen({ port: settings.PORT, host: settings.HOST }).catch(async (error: unknown) => {
    await stop();
    throw new OperatorError(
      `Cannot listen on ${settings.HOST}:${settings.PORT}. Check PORT and HOST. (${messageOf(error)})`,
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());

  const { port } = app.server.address() as AddressInfo;
  const host = settings.HOST.includes(':') ? `[${settings.HOST}]` : settings.HOST;
  const lines = [`Rounds is serving at http://${host}:${port}`];
  if (isSample) {
    lines.push('', 'Sample accounts, each with its name as password:');
    lines.push(...SAMPLE_ACCOUNTS.map(({ username, about }) => `  ${username.padEnd(10)}${about}`));
  }
  console.log(lines.join('\n'));
}
