/** Putting things in places: words in gaps, labels and markers on a picture, items in an order. */

import type { Marked } from '#contract/kinds/marked';
import type { Placed } from '#contract/kinds/placed';
import type { Point } from '#contract/kinds/zones';
import type { Choice } from '#contract/questions';

export interface Item {
  choice: string;
  /** Where it is now: a part's id, or which of a choice's markers it is. Left out in the tray. */
  from?: string;
  /** The places that take it. Left out, all do. */
  fits?: string[];
}

/** The id of a part or of an item in an order, or a spot on a picture. */
export type Place = string | Point;

export type PlacingEvent =
  | { type: 'item.tapped' | 'drag.started'; item: Item }
  /** With the item that it holds, if any. */
  | { type: 'place.tapped'; place: Place; item?: Item }
  | { type: 'dropped'; place: Place | null }
  | { type: 'remove.pressed' | 'cancelled' };

/** An item goes to a place, or with none, back to the tray. */
export interface Move {
  item: Item;
  place: Place | null;
}

/** What has been chosen so far. */
export interface Selection {
  item: Item | null;
  place: Place | null;
}

export const NOTHING_SELECTED: Selection = { item: null, place: null };

export type StartPlacing = (listeners: {
  onSelect: (selection: Selection) => void;
  onMove: (move: Move) => void;
}) => { send: (event: PlacingEvent) => void; stop: () => void };

export function fits(item: Item | null, place: Place | null): boolean {
  if (!item || place === null) return false;
  return item.fits?.some((id) => id === place) ?? true;
}

export function isSameItem(first: Item | null, second: Item | null): boolean {
  return first?.choice === second?.choice && first?.from === second?.from;
}

export function usesLeft({ _id, uses = Infinity }: Choice, placed: Placed): number {
  return uses - Object.values(placed).filter((id) => id === _id).length;
}

/** An item that is moved onto another changes places with it. */
export function movePlaced(placed: Placed, { choice, from }: Item, to: string | null): Placed {
  const moved: Partial<Placed> = { ...placed };
  if (from !== undefined) moved[from] = to === null ? undefined : placed[to];
  if (to !== null) moved[to] = choice;
  return Object.fromEntries(Object.entries(moved).filter(([, id]) => id)) as Placed;
}

export function moveMarker(marked: Marked, { choice, from }: Item, to: Point | null): Marked {
  const { [choice]: before = [], ...others } = marked;
  const points = [...before];
  points.splice(from === undefined ? points.length : Number(from), 1, ...(to ? [to] : []));
  return points.length > 0 ? { ...others, [choice]: points } : others;
}

export function moveInOrder(order: string[], id: string, to: number): string[] {
  const moved = order.filter((other) => other !== id);
  moved.splice(to, 0, id);
  return moved;
}
