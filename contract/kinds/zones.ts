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

/** A point well inside a shape. */
export function middleOf(shape: Shape): Point {
  if ('centre' in shape) return shape.centre;
  const { corners } = shape;
  const mean = (axis: 0 | 1) =>
    Math.round(corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  const [x, y] = [mean(0), mean(1)];
  // The mean of a crescent's corners lies in its hollow.
  return isInside([x, y], shape) ? [x, y] : [middleOfWidest(corners, y) ?? x, y];
}

/** The middle of the longest stretch of a level line that is inside an outline. */
function middleOfWidest(corners: Point[], y: number): number | undefined {
  const crossings = corners
    .flatMap(([toX, toY], index) => {
      const [fromX, fromY] = corners.at(index - 1) ?? [toX, toY];
      return fromY <= y === toY <= y ? [] : fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
    })
    .sort((a, b) => a - b);
  const [widest] = crossings
    .flatMap((left, index) => (index % 2 ? [] : { left, right: crossings[index + 1] ?? left }))
    .sort((a, b) => b.right - b.left - (a.right - a.left));
  return widest && Math.round((widest.left + widest.right) / 2);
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
