import { useLayoutEffect } from 'react';
import { SCROLL_RESTORE_MS, SCROLL_SAVE_MS } from '../domain/constants';
import { listen } from '../effects/listen';
import { readPosition, writePosition, type PagePosition } from '../storage/page-state';
import { findInView } from '../effects/scroll/in-view';
import { holdInPlace } from '../effects/scroll/hold-in-place';

const STUDENT_INPUT = ['wheel', 'touchmove', 'keydown', 'pointerdown'] as const;
const LEAVING = ['click', 'popstate', 'pagehide'] as const;

/** Stores each page's scroll position by its path, and goes back to it once the content is there. */
export function useScrollMemory(path: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const position = readPosition(path);
    window.scrollTo(0, 0);

    let isRestoring = true;
    const growth = new ResizeObserver(() => restore());
    const stopRestoring = () => {
      isRestoring = false;
      growth.disconnect();
    };
    const restore = () => {
      if (isRestoring && scrollBackTo(position)) stopRestoring();
    };
    const restoreTimer = setTimeout(() => {
      growth.observe(document.body);
      restore();
    }, SCROLL_RESTORE_MS);

    let saveTimer: ReturnType<typeof setTimeout> | undefined;
    const save = () => {
      clearTimeout(saveTimer);
      saveTimer = undefined;
      if (!isRestoring) writePosition(path, currentPosition());
    };
    const stops = [
      ...STUDENT_INPUT.map((type) => listen(type, stopRestoring)),
      listen('scroll', () => {
        clearTimeout(saveTimer);
        if (!isRestoring) saveTimer = setTimeout(save, SCROLL_SAVE_MS);
      }),
      // The page may be left before the pause is over, and by the clean-up its content has gone.
      ...LEAVING.map((type) =>
        listen(type, () => saveTimer !== undefined && save(), { capture: true }),
      ),
    ];
    return () => {
      clearTimeout(restoreTimer);
      clearTimeout(saveTimer);
      stopRestoring();
      stops.forEach((stop) => stop());
    };
  }, [path]);
}

function currentPosition(): PagePosition {
  const [anchor] = findInView('[data-scroll-anchor]');
  return {
    scroll: window.scrollY,
    anchor: anchor && { id: anchor.id, top: anchor.getBoundingClientRect().top },
  };
}

/** Whether the page was long enough yet to get there. */
function scrollBackTo({ scroll, anchor }: PagePosition): boolean {
  if (!anchor) return reach(scroll);
  const card = document.getElementById(anchor.id);
  if (!card) return false;
  const place = () => reach(window.scrollY + card.getBoundingClientRect().top - anchor.top);
  // A card that the browser has skipped has no box to measure until it is scrolled to.
  card.scrollIntoView();
  holdInPlace(card, place);
  return place();
}

function reach(top: number): boolean {
  if (top !== window.scrollY) window.scrollTo(0, top);
  return window.scrollY >= top - 1;
}
