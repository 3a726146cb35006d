import { questionAnchor } from '../../domain/paths';
import { holdInPlace } from './hold-in-place';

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
