import '@testing-library/jest-dom/vitest';
import { format } from 'node:util';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { resetBrowser } from './browser';
import { stopClock } from './clock';
import { network, problems } from './network';
import { closeApp } from './open-app';
import { resetSite } from './site';

beforeAll(async () => {
  network.listen();
  // Compiling a page is slow, and no part of what a test waits for.
  await Promise.all([
    import('../../../src/pages/home/home-page'),
    import('../../../src/pages/category-page'),
    import('../../../src/pages/course/course-page'),
    import('../../../src/pages/quiz-page'),
    import('../../../src/pages/attempt/attempt-page'),
  ]);
});

beforeEach(() => {
  stopClock();
  resetBrowser();
  network.reset();
  resetSite();
  for (const level of ['error', 'warn'] as const) {
    vi.spyOn(console, level).mockImplementation((...args) => problems.push(format(...args)));
  }
});

afterEach(async () => {
  closeApp();
  await network.quiet();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  if (problems.length > 0) throw new Error(problems.splice(0).join('\n'));
});

afterAll(() => network.close());
