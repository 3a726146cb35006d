import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { Attempt } from '#contract/attempts';
import { runRounds } from '../../scripts/launch';
import { serveCampus } from '../load/campus';
import { PHOTOS, writePhotoQuiz } from '../load/photos';
import { signIn } from '../load/student';
import { CONDITIONS } from './phone';

/** The most of any phone, which asks for the largest copies. */
const DENSITY = 3;
const MAX_SHARE = 0.1;
const PATIENCE_MS = 300_000;

/** Opens a quiz of photos on a new phone, and counts every picture's bytes as they cross the network. */
export async function describePictures(browser: Browser, folder: string): Promise<string> {
  const wholeBytes = await writePhotoQuiz(join(folder, 'courses'));
  const settings = { CONTENT_DIR: 'courses' };
  await runRounds(['users', 'add', 'student'], { cwd: folder, settings }, 'student');
  const { address, stop } = await serveCampus(folder);
  const context = await browser.newContext({
    viewport: { width: CONDITIONS.width, height: 844 },
    deviceScaleFactor: DENSITY,
    isMobile: true,
    serviceWorkers: 'block',
  });
  try {
    const { call, token, leave } = await signIn(address, 'student');
    const { _id } = await call<Attempt>('attempts/start', { quiz: 'photos.gift' }).finally(leave);
    const page = await context.newPage();
    const users = JSON.stringify({ version: 1, current: token, saved: [] });
    await page.addInitScript(`localStorage.userState ??= ${JSON.stringify(users)}`);
    const replies: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
    page.on('request', (request) => {
      if (request.url().includes('/api/files')) replies.push(request.sizes());
    });
    await page.goto(`${address}/attempts/${_id}`);
    const last = page.locator('article img[src]').nth(PHOTOS - 1);
    await last.waitFor({ state: 'attached', timeout: PATIENCE_MS });

    const sent = (await Promise.all(replies)).reduce(
      (sum, reply) => sum + reply.responseBodySize + reply.responseHeadersSize,
      0,
    );
    const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
    const share = sent / wholeBytes;
    return (
      `A quiz of ${PHOTOS} photos: ${megabytes(sent)} in ${replies.length} requests, of ${megabytes(wholeBytes)} whole, ` +
      `which is ${(share * 100).toFixed(1)}%. At most a tenth: ${share <= MAX_SHARE ? 'met' : 'MISSED'}.`
    );
  } finally {
    await Promise.all([context.close(), stop()]);
  }
}
