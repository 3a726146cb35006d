import { readStored, writeStored } from '../storage/device';
import type { LeftCard } from '../storage/left-view';
import type { UnsentAnswer } from '../domain/outbox';

/** Draws the questions that were left on screen, each where it was. */
export function showQuestions(screen: HTMLElement, cards: LeftCard[]): void {
  const main = screen.querySelector('main');
  if (!main) return;
  main.innerHTML = cards.map(({ html }) => html).join('');
  screen.dataset.firstCard = cards[0]?.id;
  cards.forEach(({ box, picks }, at) => {
    const card = main.children[at] as HTMLElement;
    card.style.position = 'fixed';
    for (const [side, length] of Object.entries(box)) card.style.setProperty(side, `${length}px`);
    takePicks(card, picks);
  });
}

function takePicks(card: HTMLElement, picks: LeftCard['picks']): void {
  const rows = [...card.querySelectorAll<HTMLLabelElement>('[data-choice] label')];
  const written: string[] = [];
  const show = (picked?: HTMLLabelElement) => {
    for (const row of rows) {
      row.dataset.picked = String(row === picked);
      (row.control as HTMLInputElement).checked = row === picked;
    }
  };
  let kept = rows.find((row) => row.dataset.picked === 'true');
  show(kept);

  rows.forEach((row, at) => {
    row.addEventListener('change', () => {
      const pick = picks[at];
      if (pick && putInOutbox(pick, written)) kept = row;
      show(kept);
    });
  });
}

/** Writes a pick as another tab would, and tells the app in the same way if it has started. */
function putInOutbox({ key, unsent }: LeftCard['picks'][number], written: string[]): boolean {
  const stored = readStored(key).unsent as Partial<UnsentAnswer> | undefined;
  // A damaged entry must not refuse the pick.
  const replaced = [stored?.earlierWrites, stored?.writeId]
    .flat()
    .filter((id) => typeof id === 'string');
  const earlierWrites = [...new Set([...unsent.earlierWrites, ...replaced, ...written])];
  const writeId = `${unsent.writeId}-${written.length}`;
  if (!writeStored(key, { unsent: { ...unsent, writeId, earlierWrites } })) return false;
  written.push(writeId);
  dispatchEvent(new StorageEvent('storage', { key, newValue: localStorage.getItem(key) }));
  return true;
}
