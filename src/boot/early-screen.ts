/** What the app would take for a wish to stay where the page is. */
const GESTURES = ['wheel', 'touchmove', 'keydown', 'pointerdown'];

/** Covers the page with one of the screens in `screens.tsx`. A development server has none. */
export function showScreen(name: string): HTMLElement | undefined {
  const template = document.querySelector<HTMLTemplateElement>(`#${name}`);
  if (!template) return undefined;
  // A form, so that its radio buttons are in no group of the app's.
  const screen = document.createElement(name.startsWith('login') ? 'div' : 'form');
  screen.id = 'early';
  screen.append(template.content);
  document.body.append(screen);

  for (const type of GESTURES) screen.addEventListener(type, (event) => event.stopPropagation());
  screen.addEventListener('pointerdown', () => (screen.dataset.pressedAt = String(Date.now())));
  for (const type of ['click', 'pointercancel']) {
    screen.addEventListener(type, () => delete screen.dataset.pressedAt);
  }
  return screen;
}
