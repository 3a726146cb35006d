import { readPosition } from '../storage/page-state';

/** Draws the first screen as it was last shown, without the deadlines that have passed since. */
export function showFirstScreen(screen: HTMLElement, html: string): void {
  const main = screen.querySelector('main');
  if (!main) return;
  main.innerHTML = html;
  for (const row of main.querySelectorAll<HTMLElement>('[data-until]')) {
    if (Number(row.dataset.until) <= Date.now()) row.remove();
  }
  screen.dataset.scrolls = '';
  const { scroll } = readPosition(location.pathname);
  if (scroll > 0) screen.scrollTop = scroll;
}
