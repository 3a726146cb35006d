import { vi } from 'vitest';
import { TOKEN_HEADER } from '#contract/constants';
import { decodeSession } from '../../src/domain/users';
import { emptyStore } from '../support/server/store';
import { PROFILE } from '../support/server/test-server';
import { createDevice } from './browser';
import { running } from './clock';
import { createLedger } from './ledger';
import { createLink } from './network';
import { startProcess } from './server';
import { openTab } from './tab';

const RESTART_MS = 1500;

/** A platform, a server that is restarted when it crashes, and a student's three tabs. */
export async function createWorld({ clock, apps, startPlatform, schedule }) {
  const ledger = createLedger(clock);
  const store = await emptyStore();
  const toServer = createLink(clock, schedule.browserFates);
  const toMoodle = createLink(clock, schedule.moodleFates);
  async function onWrite() {
    const { server, request } = running.getStore() ?? {};
    const hasChanged = ledger.platformHolds(await platform.readAttempts(), request);
    // The worst moment: the platform has the answer, and the server has yet to note it.
    if (hasChanged && server?.isDoomed) server.queriesLeft = 0;
  }
  const platform = await startPlatform({ ...schedule, store, clock, link: toMoodle, onWrite });
  const boot = () => startProcess(store, platform, (line) => ledger.demand(false, line));

  const phone = createDevice('phone', clock, schedule.tabLagMs);
  const devices = [phone, phone, createDevice('laptop', clock, schedule.tabLagMs)];
  const seats = [];
  const liveTabs = () => seats.filter((tab) => !tab.isDead);
  const world = { ledger, store, platform, server: await boot(), toServer, toMoodle, onWrite };
  let restartAt = null;

  function fetchFromTab(tab, address, { method, headers, body, signal }) {
    const token = headers[TOKEN_HEADER];
    const sent = JSON.parse(body ?? '{}');
    const request = {
      ...{ tab, method, headers, body, url: address.pathname + address.search },
      sent,
      username: token && decodeSession(token).username,
      updates: sent.answers ?? (sent.update ? [sent] : []),
    };
    ledger.requested(request);
    if (!tab.device.isOnline) return Promise.reject(new TypeError('No network'));
    // The check of the connection takes none of the fates, which are for calls that carry answers.
    if (request.url === '/api/config') return Promise.resolve(Response.json({}));
    const call = address.pathname
      .split('/')
      .slice(2, 4)
      .join('/')
      .replace(/attempts\/(?!update|finish|start|act$|next|slot).*/, 'read');
    const sentAt = clock.now();
    async function carryOut() {
      const reply = await world.server.handle(request);
      ledger.replied(request, reply);
      const slots = request.updates
        .map(({ slot, revision }) => ` slot ${slot} on ${revision}`)
        .join();
      const { code, revision = '' } = JSON.parse(reply.body || '{}');
      ledger.note(
        `${tab.name} ${call}${slots}, sent at ${sentAt}: ${reply.status} ${code ?? revision}`,
      );
      return reply;
    }
    return toServer.send({ sender: { tab }, signal, carryOut });
  }
  vi.stubGlobal('fetch', (address, init) => {
    const { tab } = running.getStore();
    return tab ? fetchFromTab(tab, address, init) : platform.fetch(address, init);
  });

  async function afterEachEvent() {
    if (world.server.isDead && restartAt === null) {
      ledger.note('the server crashes');
      ledger.outcomes.add('server crash');
      restartAt = clock.now() + RESTART_MS;
    }
    if (restartAt !== null && clock.now() >= restartAt) {
      world.server = await boot();
      restartAt = null;
    }
    for (const tab of liveTabs()) {
      tab.route();
      ledger.checkScreen(tab);
    }
    ledger.throwIfBroken();
  }
  const pass = (ms) => clock.pass(ms, afterEachEvent);

  /** The tab in a seat, opened again if it has crashed. */
  function tabAt(seat) {
    if (seats[seat]?.isDead === false) return seats[seat];
    const tab = openTab(apps[seat], devices[seat], `${devices[seat].name}${seat}`);
    tab.onOpen = () => ledger.commands.opened(tab);
    return (seats[seat] = tab);
  }

  async function enrol(username) {
    const post = async (url, body, token = '') => {
      const headers = { 'content-type': 'application/json', [TOKEN_HEADER]: token };
      const request = { method: 'POST', url, headers, body: JSON.stringify(body), updates: [] };
      const reply = world.server.handle(request);
      await pass(200);
      return JSON.parse((await reply).body);
    };
    const { token } = await post('/api/moodle/auth', { username, password: username });
    await post('/api/users', PROFILE, token);
  }

  return Object.assign(world, { devices, pass, tabAt, liveTabs, enrol });
}
