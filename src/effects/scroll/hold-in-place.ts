import { PLACED_EVENT } from '../../domain/constants';
import { listen } from '../listen';

/** The page is still once its layout holds for this many frames. */
const STILL_FRAMES = 4;
const MAX_FRAMES = 60;

let stopLast: (() => void) | undefined;

/**
 * Far-off cards get their true height only as they come into view, which moves the one that was
 * scrolled to. This calls `place` again each time, until the page is still or the student scrolls.
 */
export function holdInPlace(card: HTMLElement, place: () => void): void {
  stopLast?.();
  let layout = '';
  let stillFrames = 0;
  let frames = 0;
  let frame = requestAnimationFrame(check);
  const stops = [listen('wheel', stop), listen('touchmove', stop)];
  stopLast = stop;
  announce();

  /** Or `keepPlace` would make up for the same movement again. */
  function announce(): void {
    card.dispatchEvent(new Event(PLACED_EVENT, { bubbles: true }));
  }

  function stop(): void {
    cancelAnimationFrame(frame);
    stops.forEach((stopListening) => stopListening());
  }

  function check(): void {
    if (!card.isConnected || stillFrames === STILL_FRAMES || ++frames > MAX_FRAMES) {
      stop();
      return;
    }
    const { top, height } = card.getBoundingClientRect();
    const latest = [top + scrollY, height, document.body.scrollHeight].map(Math.round).join();
    stillFrames = latest === layout ? stillFrames + 1 : 0;
    layout = latest;
    if (stillFrames === 0) {
      place();
      announce();
    }
    frame = requestAnimationFrame(check);
  }
}
