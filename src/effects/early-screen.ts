import type { LoginDraft } from '../domain/users';
import { writePosition } from '../storage/page-state';

const LONGEST_TAP_MS = 500;
/** The attempt may have gone, or its page may never be as it was left. */
const PATIENCE_MS = 5000;
const SETTLING_FRAMES = 10;

/** What `src/boot` drew over the page, if it is still there. */
const findScreen = () => document.getElementById('early');
const nextFrame = () => new Promise(requestAnimationFrame);

/** A tap is lost if its target is taken away under the finger. */
export async function afterEarlyTap(): Promise<void> {
  while (Date.now() - Number(findScreen()?.dataset.pressedAt) < LONGEST_TAP_MS) await nextFrame();
}

export function readEarlyLogin(): LoginDraft | undefined {
  const [username, password, remember] =
    findScreen()?.querySelector('form')?.querySelectorAll('input') ?? [];
  if (!username || !password) return undefined;
  return {
    username: username.value,
    password: password.value,
    remember: remember?.checked === true,
  };
}

/** The app opens a page where it was left, which is now wherever the early screen has been scrolled. */
export function noteEarlyScroll(): void {
  const screen = findScreen();
  if (screen && 'scrolls' in screen.dataset)
    writePosition(location.pathname, { scroll: screen.scrollTop });
}

/** Takes the early screen away, once the app has drawn the same beneath it. */
export async function takeOver(root: HTMLElement): Promise<void> {
  const screen = findScreen();
  if (!screen) return;
  const { firstCard } = screen.dataset;
  if (firstCard) {
    root.style.visibility = 'hidden';
    await cardIsBack(firstCard, screen.querySelector('article')?.offsetTop ?? 0);
    await afterEarlyTap();
    root.style.visibility = '';
  }
  const form = root.querySelector('form');
  if (form) moveFocus(screen, form);
  if ('scrolls' in screen.dataset) scrollTo(0, screen.scrollTop);
  screen.remove();
  if (screen.querySelector('[lang][aria-busy=true]'))
    root.querySelector<HTMLElement>('button[lang]')?.click();
  if ('submitted' in screen.dataset) form?.requestSubmit();
}

async function cardIsBack(id: string, top: number): Promise<void> {
  const { pathname } = location;
  const giveUpAt = Date.now() + PATIENCE_MS;
  let frames = 0;
  while (location.pathname === pathname && Date.now() < giveUpAt && frames < SETTLING_FRAMES) {
    await nextFrame();
    const box = document.getElementById(id)?.getBoundingClientRect();
    if (box && Math.abs(box.top - top) < 2) return;
    if (box) frames += 1;
  }
}

/** Straight from one field to its twin, so that a phone's keyboard stays open. */
function moveFocus(screen: HTMLElement, form: HTMLFormElement): void {
  const fields = [...screen.querySelectorAll('input')];
  // In WebKit nothing matches `:focus` while another window is in front.
  const at = fields.findIndex((field) => field === document.activeElement);
  const [from, to] = [fields[at], form.querySelectorAll('input')[at]];
  if (!from || !to) return;
  const { selectionStart, selectionEnd } = from;
  to.focus({ preventScroll: true });
  if (selectionStart !== null) to.setSelectionRange(selectionStart, selectionEnd);
}
