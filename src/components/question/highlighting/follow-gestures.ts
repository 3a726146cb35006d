import type { Word } from './stem-words';

interface Gestures {
  isLit: (word: Word) => boolean;
  /** Shows what a drag would do. With no words, it takes that back. */
  preview: (words: Word[], isLit: boolean) => void;
  commit: (words: Word[], isLit: boolean) => void;
  finish: () => void;
}

/** Lets a finger, a mouse or the keyboard highlight a stem's words, until the signal aborts. */
export function followGestures(
  stem: HTMLElement,
  words: Word[],
  { isLit, preview, commit, finish }: Gestures,
  signal: AbortSignal,
): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => stem.addEventListener(type, listener, { signal });

  function indexAt(target: EventTarget | null): number {
    const piece = target instanceof Element ? target.closest<HTMLElement>('[data-word]') : null;
    return piece && stem.contains(piece) ? Number(piece.dataset.word) : -1;
  }
  const between = (a: number, b: number) => words.slice(Math.min(a, b), Math.max(a, b) + 1);

  /** One word is the stem's tab stop, and the arrows move it. */
  function focus(index: number): void {
    const piece = words[index]?.pieces[0];
    if (!piece) return;
    stem.querySelector('[data-word][tabindex="0"]')?.setAttribute('tabindex', '-1');
    piece.tabIndex = 0;
    piece.focus({ preventScroll: true });
  }

  let drag: { from: number; to: number; lights: boolean } | undefined;
  /** A pointer's own click follows, though not always. A screen reader's comes by itself. */
  let expectsClick = false;
  on('pointerdown', ({ target, button }) => {
    const from = indexAt(target);
    const word = words[from];
    expectsClick = false;
    drag = word && button === 0 ? { from, to: from, lights: !isLit(word) } : undefined;
  });
  on('pointermove', ({ clientX, clientY }) => {
    // A finger's events all go to the word where it came down.
    const to = drag ? indexAt(document.elementFromPoint(clientX, clientY)) : -1;
    if (!drag || to < 0 || to === drag.to) return;
    drag.to = to;
    preview(between(drag.from, to), drag.lights);
  });
  function endDrag({ type }: Event): void {
    if (!drag) return;
    // The browser cancels a touch that turns out to be a scroll.
    expectsClick = type === 'pointerup';
    if (expectsClick) commit(between(drag.from, drag.to), drag.lights);
    else preview([], true);
    drag = undefined;
  }
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, endDrag, { signal });

  on('click', (event) => {
    const index = indexAt(event.target);
    const word = words[index];
    if (!word) return;
    // It may be part of a link.
    event.preventDefault();
    if (!expectsClick) commit([word], !isLit(word));
    expectsClick = false;
    focus(index);
  });

  on('keydown', (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
    const index = indexAt(target);
    const word = words[index];
    if (!word || altKey || ctrlKey || metaKey) return;
    const onward = getComputedStyle(stem).direction === 'rtl' ? -1 : 1;
    const moves: Partial<Record<string, number>> = {
      ArrowRight: index + onward,
      ArrowLeft: index - onward,
      Home: 0,
      End: words.length - 1,
    };
    const to = moves[key];
    if (to !== undefined) {
      if (shiftKey) commit(between(index, Math.max(to, 0)), true);
      focus(to);
    } else if (key === ' ' || key === 'Enter') commit([word], !isLit(word));
    else if (key === 'Escape') finish();
    else return;
    // Or the page would scroll, and practice would take Enter for Check.
    event.preventDefault();
    event.stopPropagation();
  });

  focus(0);
}
