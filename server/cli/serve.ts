import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from '../app';
import { messageOf, OperatorError } from '../errors';
import { isSampleMode, openDataDir, type DataDir } from '../startup/data-dir';
import { chooseExplainer, chooseMessenger } from '../startup/outside-services';
import { WEB_ROOT } from '../startup/paths';
import { choosePlatform } from '../startup/platform';
import { SAMPLE_ACCOUNTS, seedSampleAccounts } from '../startup/sample-accounts';
import { isOtherSecret, rememberSecret } from '../startup/secret-check';
import type { Settings } from '../startup/settings';
import { closeGently, stopOnSignal } from '../startup/shutdown';
import { sweepExpired } from '../store/store';
import { listAdministrators } from '../store/users';

const SWEEP_INTERVAL_MS = 60 * 60_000;

export async function serve(settings: Settings): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage pile up to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const data = await openDataDir(settings);
  await serveFrom(data, settings).catch(async (error: unknown) => {
    await data.store.destroy();
    throw error;
  });
}

async function serveFrom(data: DataDir, settings: Settings): Promise<void> {
  const isSample = isSampleMode(settings);
  const { platform, watch } = await choosePlatform(settings, data);
  if (isSample) await seedSampleAccounts(data);

  const app = await buildApp({
    ...data,
    platform,
    messenger: await chooseMessenger(settings, data.store),
    explainer: await chooseExplainer(settings),
    dailyExplanations: settings.AI_DAILY_LIMIT,
    site: {
      sampleAccounts: isSample ? SAMPLE_ACCOUNTS.map(({ username }) => username) : [],
      maintenance: settings.MAINTENANCE,
      adminContact: settings.ADMIN_CONTACT,
      forgotPasswordUrl: settings.FORGOT_PASSWORD_URL ?? null,
    },
    webRoot: existsSync(WEB_ROOT) ? WEB_ROOT : undefined,
    trustProxy: settings.TRUST_PROXY,
    logger: { level: settings.LOG_LEVEL, formatters: { level: (level) => ({ level }) } },
  });
  if (await isOtherSecret(data.store, data.secret)) {
    app.log.warn('SECRET has changed, which signs everyone out. Every server needs the same one.');
  }
  await rememberSecret(data.store, data.secret);

  const hasAdministrator = (await listAdministrators(data.store)).length > 0;
  const stopWatching = watch((line) => {
    app.log.warn(line);
  });
  const sweeper = setInterval(() => {
    sweepExpired(data.store).catch((error: unknown) => {
      app.log.error(error);
    });
  }, SWEEP_INTERVAL_MS);
  const stop = async () => {
    clearInterval(sweeper);
    await stopWatching();
    await closeGently(app);
  };

  await app.listen({ port: settings.PORT, host: settings.HOST }).catch(async (error: unknown) => {
    await stop();
    throw new OperatorError(
      `Cannot listen on ${settings.HOST}:${settings.PORT}. Check PORT and HOST. (${messageOf(error)})`,
    );
  });
  stopOnSignal(app, () => stop().then(() => data.store.destroy()));

  const { port } = app.server.address() as AddressInfo;
  const host = settings.HOST.includes(':') ? `[${settings.HOST}]` : settings.HOST;
  const lines = [`Rounds is serving at http://${host}:${port}`];
  if (isSample) {
    lines.push('', 'Sample accounts, each with its name as password:');
    lines.push(...SAMPLE_ACCOUNTS.map(({ username, about }) => `  ${username.padEnd(10)}${about}`));
  }
  // Only for a person: a program takes each line after the first for a line of the log.
  if (!hasAdministrator && process.stdout.isTTY) {
    lines.push(
      '',
      'There is no administrator yet. In another terminal, with the same settings:',
      platform.roster
        ? '  rounds users add --admin NAME    (in a checkout: npm run admin NAME)'
        : '  rounds users promote NAME    (once NAME has signed in here)',
    );
  }
  console.log(lines.join('\n'));
}
