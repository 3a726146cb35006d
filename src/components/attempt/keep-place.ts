import { GLIDING_EVENT, PLACED_EVENT } from '../../domain/constants';

/** As long as a smooth scroll takes. Any other scroll would stop it halfway. */
const GLIDE_MS = 2000;
/** Offsets are in whole pixels. */
const SLACK_PX = 1;

/**
 * When a picture arrives above the screen, or a skipped card gets its true height, scrolls the page
 * by as much before it is painted. Safari has no scroll anchoring, and Chrome's misses some of these.
 */
export function keepPlace(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return;
  const style = getComputedStyle(list);
  let anchor: HTMLElement | undefined;
  let [anchorTop, scrolled, glidesUntil] = [0, 0, 0];

  const note = () => {
    scrolled = scrollY;
    anchor = scrolled > 0 && performance.now() > glidesUntil ? findAnchor(list) : undefined;
    anchorTop = topOf(anchor);
  };
  function restoreFrom(from: number): void {
    const moved = anchor?.offsetParent ? topOf(anchor) - anchorTop : 0;
    const top = from + moved;
    // After a jump, what was on the screen no longer matters.
    const hasJumped = from === 0 || Math.abs(from - scrolled) > 2 * innerHeight;
    if (moved !== 0 && !hasJumped && Math.abs(top - scrollY) > SLACK_PX)
      scrollTo({ top, behavior: 'instant' });
    note();
  }
  function onScroll(): void {
    // The browser's own anchoring cannot be told apart from the student's scrolling.
    if (style.getPropertyValue('overflow-anchor') === 'auto') note();
    else restoreFrom(scrollY);
  }
  function onGlide(): void {
    glidesUntil = performance.now() + GLIDE_MS;
    note();
  }

  // It reports after the frame's scroll event, so any scrolling since then was the browser's.
  const growth = new ResizeObserver(() => restoreFrom(scrolled));
  growth.observe(document.body);
  const listeners = Object.entries({
    scroll: onScroll,
    [PLACED_EVENT]: note,
    [GLIDING_EVENT]: onGlide,
  });
  for (const [type, listener] of listeners) addEventListener(type, listener);
  return () => {
    growth.disconnect();
    for (const [type, listener] of listeners) removeEventListener(type, listener);
  };
}

/** The first thing in a card's flow that begins on the screen. */
function findAnchor(parent: HTMLElement): HTMLElement | undefined {
  for (const child of parent.children) {
    const { top, bottom, height } = child.getBoundingClientRect();
    if (!(child instanceof HTMLElement) || height === 0 || bottom <= 0 || top >= innerHeight)
      continue;
    if (isSkipped(child)) continue;
    if (!['static', 'relative'].includes(getComputedStyle(child).position)) continue;
    const found = top >= 0 && parent.closest('article') ? child : findAnchor(child);
    if (found) return found;
  }
  return undefined;
}

/** Its card is about to change height. Safari before 17.4 cannot say, and skips nothing. */
function isSkipped(element: Partial<Element>): boolean {
  return element.checkVisibility?.({ contentVisibilityAuto: true }) === false;
}

/** From the top of the page. Unlike a bounding box, it takes no notice of animations. */
function topOf(element?: Element | null): number {
  return element instanceof HTMLElement ? element.offsetTop + topOf(element.offsetParent) : 0;
}
