/**
 * The matching elements that are on the screen. The parent is asked first, since a card in a
 * group that the browser has skipped may report an empty box at the top of the screen.
 */
export function findInView(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => isInView(element.parentElement ?? element) && isInView(element),
  );
}

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom >= 0 && top < innerHeight;
}

export const CARD = 'main article';

/**
 * The card that has focus if it is in view, else the one last jumped to while its middle is, else
 * the one across the middle of the screen.
 */
export function findCurrentCard(jumpedTo?: Element | null): HTMLElement | undefined {
  const inView = findInView(CARD);
  return (
    inView.find((card) => card.contains(document.activeElement)) ??
    inView.find((card) => card === jumpedTo && isMiddleInView(card)) ??
    inView.findLast((card) => card.getBoundingClientRect().top < innerHeight / 2) ??
    inView[0]
  );
}

function isMiddleInView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 >= 0 && top + height / 2 < innerHeight;
}
