import { useEffect } from 'react';
import { useStudent } from '../../hooks/use-runtime';
import { writeFirstScreen } from '../../storage/left-view';
import { slotsOf } from '../../theme/classes';

/** After the page has been painted, and its lazy parts have come. */
const SETTLE_MS = 1000;
const MAX_AGE_MS = 7 * 24 * 3_600_000;

/** What time alone would make untrue, such as "in 2 hours". The copy has a placeholder for each. */
const TIMELY = [
  `.${slotsOf('hero').words} > :is(p, h1)`,
  `.${slotsOf('dayGrid').day}`,
  `.${slotsOf('continueCard').state}`,
  `.${slotsOf('weekRow').detail} > :not(.${slotsOf('weekRow').course})`,
  `.${slotsOf('noticeCard').detail} > :last-child`,
  `.${slotsOf('homeTile').count}`,
  `.${slotsOf('homeTile').detail}`,
].join();

/** Stores the first screen's HTML, for `src/boot` to draw before the app has started. */
export function useStoredScreen(isWhole: boolean): void {
  const userId = useStudent().user._id;
  useEffect(() => {
    if (!isWhole) return;
    const timer = setTimeout(() => {
      const page = document.querySelector('#root main');
      if (page) writeFirstScreen(userId, Date.now() + MAX_AGE_MS, copyOf(page));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

function copyOf(page: Element): string {
  const copy = page.cloneNode(true) as Element;
  const all = (selector: string) => copy.querySelectorAll<HTMLElement>(selector);
  for (const part of all(TIMELY)) part.dataset.placeholder = '';
  for (const time of all('li time')) {
    const at = Date.parse(time.getAttribute('datetime') ?? '');
    if (at > Date.now()) time.closest('li')?.setAttribute('data-until', String(at));
  }
  // Only links work without the app, and a picture's address does not outlast its tab.
  for (const control of all('input, button')) control.setAttribute('disabled', '');
  for (const picture of all('img')) picture.remove();
  return copy.innerHTML;
}
