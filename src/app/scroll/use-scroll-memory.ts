import { useLayoutEffect } from 'react';
import { SCROLL_RESTORE_MS, SCROLL_SAVE_MS } from '../../domain/constants';
import { listen } from '../listen';
import { readPosition, writePosition, type PagePosition } from '../storage/page-state';

const STUDENT_INPUT = ['wheel', 'touchmove', 'keydown', 'pointerdown'] as const;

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
    const stops = [
      ...STUDENT_INPUT.map((type) => listen(type, stopRestoring)),
      listen('scroll', () => {
        clearTimeout(saveTimer);
        if (isRestoring) return;
        saveTimer = setTimeout(() => writePosition(path, currentPosition()), SCROLL_SAVE_MS);
      }),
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
  const anchor = [...document.querySelectorAll('[data-scroll-anchor]')].findLast(
    (element) => element.getBoundingClientRect().top <= 0,
  );
  return {
    scroll: window.scrollY,
    anchor: anchor && { id: anchor.id, top: anchor.getBoundingClientRect().top },
  };
}

/** Whether the page was long enough yet to get there. */
function scrollBackTo({ scroll, anchor }: PagePosition): boolean {
  const element = anchor && document.getElementById(anchor.id);
  if (anchor && !element) return false;
  const top = element ? window.scrollY + element.getBoundingClientRect().top - anchor.top : scroll;
  if (top > 0) window.scrollTo(0, top);
  return window.scrollY >= top - 1;
}
