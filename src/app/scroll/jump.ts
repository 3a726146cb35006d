import { questionAnchor } from '../../domain/paths';

const SETTLE_FRAMES = 3;

function behaviour(): ScrollBehavior {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
}

export function scrollToTop(): void {
  window.scrollTo({ top: 0, behavior: behaviour() });
}

export function scrollToQuestion(slot: number): void {
  bringIntoView(document.getElementById(questionAnchor(slot)));
}

/** Centres a card and moves focus there, so that a keyboard or screen reader follows. */
export function bringIntoView(
  card: HTMLElement | null | undefined,
  framesLeft = SETTLE_FRAMES,
): void {
  if (!card) return;
  // A card taller than the screen would have its stem centred out of sight.
  card.scrollIntoView({ block: card.offsetHeight > innerHeight * 0.8 ? 'start' : 'center' });
  if (framesLeft === SETTLE_FRAMES) card.focus({ preventScroll: true });
  // Far-off cards get their true height only as they come into view, which moves this one.
  if (framesLeft > 0) requestAnimationFrame(() => bringIntoView(card, framesLeft - 1));
}
