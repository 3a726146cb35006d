/** Where to draw pins on a picture, so that none hides another. */

import type { Point } from '#contract/kinds/zones';

export type Size = [width: number, height: number];

/** A fingertip, and the least that keeps two pins' heads apart. In pixels of the screen. */
const ROOMY = 44;
const TIGHT = 30;
const TAG = 21;
const MARGIN = 16;
const ROUNDS = 80;
/** Turning by this never repeats a direction. */
const GOLDEN_ANGLE = 2.4;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export const distance = ([x, y]: Point, [toX, toY]: Point) => Math.hypot(toX - x, toY - y);

/**
 * A fingertip apart, and as far from whatever is `fixed`, unless that would take some pin far from
 * what it points at.
 */
export function spreadPins(wanted: Point[], size: Size, fixed: Point[] = []): Point[] {
  const roomy = pushApart(wanted, size, ROOMY, fixed);
  const isNear = roomy.every((pin, index) => distance(pin, wanted[index] ?? pin) <= ROOMY);
  return isNear ? roomy : pushApart(wanted, size, TIGHT, fixed);
}

/** A zone's letter is never pressed, so it moves only if another would cover it. */
export const spreadTags = (wanted: Point[], size: Size) => pushApart(wanted, size, TAG, []);

function pushApart(wanted: Point[], [width, height]: Size, apart: number, fixed: Point[]): Point[] {
  const inside = (x: number, y: number): Point => [
    clamp(x, MARGIN, width - MARGIN),
    clamp(y, MARGIN, height - MARGIN),
  ];
  const pins = wanted.map(([x, y]) => inside(x, y));
  for (let round = 0, hasMoved = true; hasMoved && round < ROUNDS; round++) {
    hasMoved = false;
    for (const [index, pin] of pins.entries()) {
      for (const other of [...pins.slice(index + 1), ...fixed]) {
        const gap = distance(pin, other);
        if (gap >= apart) continue;
        // The slight turn lets a row that is too long for the picture fold into two.
        const angle =
          gap === 0
            ? index * GOLDEN_ANGLE
            : Math.atan2(other[1] - pin[1], other[0] - pin[0]) + round / 400;
        const push = (apart - gap) / 2 + 0.5;
        const [x, y] = [Math.cos(angle) * push, Math.sin(angle) * push];
        Object.assign(pin, inside(pin[0] - x, pin[1] - y));
        if (!fixed.includes(other)) Object.assign(other, inside(other[0] + x, other[1] + y));
        hasMoved = true;
      }
    }
  }
  return pins;
}

export interface Box {
  corner: Point;
  size: Size;
}

/** Whether every box is on the picture, and clear of the others. */
export function haveRoom(boxes: Box[], [width, height]: Size): boolean {
  const edges = boxes.map(({ corner: [left, top], size }) => ({
    left,
    top,
    right: left + size[0],
    bottom: top + size[1],
  }));
  return edges.every(
    (box, index) =>
      box.right <= width &&
      box.bottom <= height &&
      edges
        .slice(index + 1)
        .every(
          ({ left, top, right, bottom }) =>
            left >= box.right || right <= box.left || top >= box.bottom || bottom <= box.top,
        ),
  );
}
