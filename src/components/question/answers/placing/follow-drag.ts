import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Point } from '#contract/kinds/zones';
import { distance } from '../../../../domain/pins';

const HOLD_MS = 200;
/** Less than this is a tap from a hand that is not quite still. */
const SLOP = 6;
/** This near the top or bottom of the window, a drag scrolls the page. */
const EDGE = 72;
const SCROLL_STEP = 10;

export interface DragListeners {
  onStart: () => void;
  onMove: (at: Point) => void;
  /** With null, the drag was broken off. */
  onEnd: (at: Point | null) => void;
}

export interface Drag {
  /** Whether the page must now stay still under the finger. */
  holdsTouch: () => boolean;
  cancel: () => void;
}

/**
 * Follows a press that may become a drag. A finger drags from a grip, sideways, or after a short
 * hold. Any other swipe is left to scroll the page.
 */
export function followDrag(press: ReactPointerEvent, listeners: DragListeners): Drag {
  const from: Point = [press.clientX, press.clientY];
  const listening = new AbortController();
  let at = from;
  let isArmed = press.pointerType === 'mouse' || !!(press.target as Element).closest('[data-grip]');
  let isDragging = false;
  let frame = 0;
  const hold = setTimeout(() => (isArmed = true), HOLD_MS);

  function end(droppedAt: Point | null) {
    clearTimeout(hold);
    cancelAnimationFrame(frame);
    listening.abort();
    if (isDragging) listeners.onEnd(droppedAt);
    isArmed = isDragging = false;
  }

  function scrollAtEdge() {
    const [, y] = at;
    const isUp = y < Math.min(EDGE, from[1] - SLOP);
    if (isUp || y > Math.max(innerHeight - EDGE, from[1] + SLOP)) {
      scrollBy(0, isUp ? -SCROLL_STEP : SCROLL_STEP);
      listeners.onMove(at);
    }
    frame = requestAnimationFrame(scrollAtEdge);
  }

  function move({ clientX, clientY }: PointerEvent) {
    at = [clientX, clientY];
    if (!isDragging) {
      if (distance(from, at) < SLOP) return;
      const isSideways = Math.abs(clientX - from[0]) > Math.abs(clientY - from[1]);
      if (!isArmed && !isSideways) {
        end(null);
        return;
      }
      isArmed = isDragging = true;
      listeners.onStart();
      frame = requestAnimationFrame(scrollAtEdge);
    }
    listeners.onMove(at);
  }

  function release() {
    if (isDragging) ignoreClick();
    end(at);
  }

  const { signal } = listening;
  const own = (listener: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.pointerId === press.pointerId) listener(event);
  };
  addEventListener('pointermove', own(move), { signal });
  addEventListener('pointerup', own(release), { signal });
  addEventListener('pointercancel', () => end(null), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(null), { signal });
  addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return { holdsTouch: () => isArmed, cancel: () => end(null) };
}

/** A mouse that is let go where it was pressed also clicks there. */
function ignoreClick() {
  const ignore = (event: Event) => event.stopPropagation();
  addEventListener('click', ignore, true);
  setTimeout(() => removeEventListener('click', ignore, true));
}
