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
