import type { Box, Layout, PlacedState } from '../chart/layout';
import type { Line } from '../chart/text';

/** The innermost live box. Of several that run side by side, the one that was entered last. */
export function findLive({ states }: Layout, live: string[], before: string[] = []) {
  const boxes = states.filter(({ state, inner }) => !inner[0] && live.includes(state.path));
  return boxes.find(({ state }) => !before.includes(state.path)) ?? boxes[0];
}

/** The box that a machine starts in. */
export function findStart({ states }: Layout): PlacedState | undefined {
  let box = states[0];
  while (box?.inner[0]) {
    const first = box.inner.find(({ state }) => state.isInitial) ?? box.inner[0];
    box = findState(states, first.state.path);
  }
  return box;
}

export const findState = (states: PlacedState[], path?: string) =>
  states.find(({ state }) => state.path === path);

/** What the pointer is over stands for: a label's transition, or those to and from a state. */
export function findTransitionsAt({ arrows }: Layout, target: Element): string[] {
  const named = target.closest<SVGElement>('[data-transitions]')?.dataset.transitions;
  if (named) return named.split('|');
  const path = target.closest<SVGElement>('.leaf[data-state]')?.dataset.state;
  return arrows
    .filter(({ source, target }) => source === path || target === path)
    .flatMap(({ lines }) => lines.flatMap(({ transition }) => transition ?? []));
}

/** Its label, or the state that handles it. */
export function findTransition({ states, arrows }: Layout, name?: string): Box | undefined {
  const hasIt = ({ lines }: { lines: Line[] }) =>
    lines.some(({ transition }) => name && transition === name);
  return arrows.find(hasIt)?.label ?? states.find(hasIt);
}
