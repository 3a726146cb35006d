export const MAX_PIXEL = 100_000;

/** Across and down from a picture's top left corner, in its own pixels. */
export type Point = [x: number, y: number];

/** A rectangle is a polygon. */
export type Shape = { centre: Point; radius: number } | { corners: Point[] };

export function rectangle([left, top]: Point, [width, height]: Point): Shape {
  const [right, bottom] = [left + width, top + height];
  return {
    corners: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
  };
}

export function middleOf(shape: Shape): Point {
  if ('centre' in shape) return shape.centre;
  const { corners } = shape;
  const mean = (axis: 0 | 1) =>
    Math.round(corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  return [mean(0), mean(1)];
}

/** As in Moodle, the edge is inside, and so is whatever the outline winds around. */
export function isInside([x, y]: Point, shape: Shape): boolean {
  if ('centre' in shape) {
    return (x - shape.centre[0]) ** 2 + (y - shape.centre[1]) ** 2 <= shape.radius ** 2;
  }
  let windings = 0;
  for (const [index, [toX, toY]] of shape.corners.entries()) {
    const [fromX, fromY] = shape.corners.at(index - 1) ?? [toX, toY];
    const side = (toX - fromX) * (y - fromY) - (x - fromX) * (toY - fromY);
    if (side === 0 && (x - fromX) * (x - toX) + (y - fromY) * (y - toY) <= 0) return true;
    if (fromY <= y && y < toY && side > 0) windings++;
    if (toY <= y && y < fromY && side < 0) windings--;
  }
  return windings !== 0;
}
