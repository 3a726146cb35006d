import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, findChromium, NO_CHROMIUM } from '../../tests/support/chromium';
import { openPhone } from './phone';

/** A brisk swipe, 20 px a frame, from the middle of the page. Gives each frame's milliseconds. */
const SCROLL = `(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  scrollTo(0, document.body.scrollHeight / 2);
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const frames = [];
  for (let last = await nextFrame(); frames.length < 600; ) {
    scrollBy(0, 20);
    const now = await nextFrame();
    frames.push(now - last);
    last = now;
  }
  return frames;
})()`;

/** How a page with a long list scrolls on the slowed phone, in words. */
export async function describeScrolling(address: string, token: string): Promise<string> {
  const executablePath = findChromium();
  if (!executablePath) return `Scrolling was not timed. ${NO_CHROMIUM}`;
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_ARGS });
  try {
    const phone = await openPhone(browser);
    await phone.signInWith(token);
    await phone.page.goto(address);
    await phone.page
      .getByRole('list', { name: 'My questions' })
      .getByRole('link')
      .first()
      .waitFor();
    await phone.throttle(true);
    const frames = (await phone.page.evaluate<number[]>(SCROLL)).sort((a, b) => a - b);
    const at = (share: number) => frames[Math.floor(frames.length * share)]?.toFixed(1) ?? '';
    return `Scrolling on the phone: a frame takes ${at(0.5)} ms (median), ${at(0.95)} ms (p95).`;
  } finally {
    await browser.close();
  }
}
