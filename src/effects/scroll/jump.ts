import { GLIDING_EVENT } from '../../domain/constants';
import { questionAnchor } from '../../domain/paths';
import { listen } from '../listen';
import { holdInPlace } from './hold-in-place';

function behaviour(): ScrollBehavior {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
}

export function scrollToTop(): void {
  window.dispatchEvent(new Event(GLIDING_EVENT));
  window.scrollTo({ top: 0, behavior: behaviour() });
}

let stopWaiting: (() => void) | undefined;

/** A long quiz is drawn in batches, so the card is waited for, until the student does something else. */
export function scrollToQuestion(slot: number): void {
  stopWaiting?.();
  const { pathname } = location;
  const drawing = new MutationObserver(jump);
  const stops = (['wheel', 'touchmove'] as const).map((type) => listen(type, stop));
  stopWaiting = stop;
  drawing.observe(document.body, { childList: true, subtree: true });
  jump();

  function stop(): void {
    drawing.disconnect();
    stops.forEach((stopListening) => stopListening());
  }

  function jump(): void {
    const card = document.getElementById(questionAnchor(slot));
    const hasLeft = location.pathname !== pathname;
    if (card || hasLeft) stop();
    if (!hasLeft) bringIntoView(card);
  }
}

/** Centres a card and moves focus there, so that a keyboard or screen reader follows. */
export function bringIntoView(card: HTMLElement | null | undefined): void {
  if (!card) return;
  centre(card);
  card.focus({ preventScroll: true });
  holdInPlace(card, () => centre(card));
}

function centre(card: HTMLElement): void {
  // A card taller than the screen would have its stem centred out of sight.
  card.scrollIntoView({ block: card.offsetHeight > innerHeight * 0.8 ? 'start' : 'center' });
}
