import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';

export const CONDITIONS = { width: 390, megabitsPerSecond: 1.6, roundTripMs: 150, cpuSlowdown: 4 };

/** A page has settled once nothing has happened for this long. The wait itself is not counted. */
const QUIET_MS = 2500;
const PATIENCE_MS = 120_000;

/**
 * Runs in each document. It reports long tasks, and the frame in which the awaited element has been
 * painted. Being told through storage, it also works across a page load.
 */
const PROBE = `
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) {
      noteActivity(performance.timeOrigin + task.startTime + task.duration);
    }
  }).observe({ type: 'longtask', buffered: true });
  addEventListener('load', () => noteActivity(Date.now()));
  window.watchFor = (selector) => requestAnimationFrame(function look() {
    if (document.querySelector(selector)?.offsetHeight) setTimeout(() => noteVisible(Date.now()));
    else requestAnimationFrame(look);
  });
  awaitedSelector().then((selector) => selector && watchFor(selector));
`;

export interface Step {
  /** Until the awaited element was painted. */
  visibleMs: number;
  /** Until the last of that, the load event, the last request and the last long task. */
  settledMs: number;
  kilobytesUntilVisible: number;
  kilobytes: number;
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** A new browser profile with an empty cache. It is slowed only while it measures. */
export async function openPhone(browser: Browser, { mayInstall = false } = {}) {
  const context = await browser.newContext({
    viewport: { width: CONDITIONS.width, height: 844 },
    hasTouch: true,
    isMobile: true,
    // What a service worker fetches escapes the throttle, so it is on only where it has it all.
    serviceWorkers: mayInstall ? 'allow' : 'block',
  });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);

  let awaited: string | null = null;
  let [lastActivity, visibleAt] = [0, 0];
  const noteActivity = (time: number) => (lastActivity = Math.max(lastActivity, time));
  await page.exposeFunction('noteActivity', noteActivity);
  await page.exposeFunction(
    'noteVisible',
    (time: number) => (visibleAt ||= noteActivity(time) && time),
  );
  await page.exposeFunction('awaitedSelector', () => awaited);
  await page.addInitScript(PROBE);

  const devtools = await context.newCDPSession(page);
  /** Each request's document, by its id. */
  const inFlight = new Map<string, string>();
  let arrivals: { time: number; bytes: number }[] = [];
  await devtools.send('Network.enable');
  devtools.on('Network.requestWillBeSent', ({ requestId, request, loaderId }) => {
    if (request.url.startsWith('http')) inFlight.set(requestId, loaderId);
  });
  // A request of a page that has been left is not always reported to have ended.
  await devtools.send('Page.enable');
  devtools.on('Page.frameNavigated', ({ frame }) => {
    if (frame.parentId) return;
    for (const [id, loaderId] of inFlight) if (loaderId !== frame.loaderId) inFlight.delete(id);
  });
  devtools.on('Network.loadingFailed', ({ requestId }) => inFlight.delete(requestId));
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength: bytes }) => {
    if (inFlight.delete(requestId)) arrivals.push({ time: noteActivity(Date.now()), bytes });
  });

  async function throttle(isOn: boolean): Promise<void> {
    const throughput = isOn ? (CONDITIONS.megabitsPerSecond * 1e6) / 8 : -1;
    await devtools.send('Emulation.setCPUThrottlingRate', {
      rate: isOn ? CONDITIONS.cpuSlowdown : 1,
    });
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: isOn ? CONDITIONS.roundTripMs : 0,
      downloadThroughput: throughput,
      uploadThroughput: throughput,
    });
  }

  async function settle(isDone = () => true): Promise<void> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (!isDone() || Date.now() - lastActivity < QUIET_MS) {
      if (Date.now() > giveUpAt)
        throw new Error(
          `${page.url()} never settled with ${String(awaited)}. Open requests: ${inFlight.size}.`,
        );
      await sleep(100);
    }
  }

  function rest(): Promise<void> {
    noteActivity(Date.now());
    return settle();
  }

  /** Times `act`, which is a tap or a visit, until `selector` is painted and all is quiet. */
  async function measure(selector: string, act: () => Promise<unknown>): Promise<Step> {
    await rest();
    await throttle(true);
    inFlight.clear();
    [awaited, visibleAt, arrivals] = [selector, 0, []];
    await page.evaluate(`window.watchFor?.(${JSON.stringify(selector)})`);

    const start = Date.now();
    await act();
    await settle(() => visibleAt > 0 && inFlight.size === 0);
    awaited = null;
    await throttle(false);

    const kilobytesBy = (end: number) =>
      arrivals.reduce((sum, { time, bytes }) => sum + (time <= end ? bytes / 1000 : 0), 0);
    return {
      visibleMs: visibleAt - start,
      settledMs: lastActivity - start,
      kilobytesUntilVisible: kilobytesBy(visibleAt),
      kilobytes: kilobytesBy(Infinity),
    };
  }

  /** Finds the element first, so that only the tap itself is left to be timed. */
  async function aimAt(selector: string): Promise<() => Promise<void>> {
    const target = page.locator(selector).first();
    await target.tap({ trial: true });
    const box = await target.boundingBox();
    if (!box) throw new Error(`${selector} is not on screen.`);
    return () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }

  return {
    page,
    throttle,
    aimAt,
    signInWith(token: string) {
      const users = JSON.stringify({ version: 1, current: token, saved: [] });
      return page.addInitScript(`localStorage.userState ??= ${JSON.stringify(users)}`);
    },
    measure,
    rest,
    /** Leaves the page and stops its service worker, as a phone does to a tab that is not in use. */
    async discard() {
      await page.goto('about:blank');
      await devtools.send('ServiceWorker.enable');
      await devtools.send('ServiceWorker.stopAllWorkers');
    },
    visit: (address: string, selector: string) => measure(selector, () => page.goto(address)),
    tap: async (target: string, selector: string) => measure(selector, await aimAt(target)),
    close: () => context.close(),
  };
}
