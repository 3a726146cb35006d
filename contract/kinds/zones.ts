/** Across and down from a picture's top left corner, in its own pixels. */
export type Point = [x: number, y: number];

/** A rectangle is a polygon. */
export type Shape = { centre: Point; radius: number } | { corners: Point[] };

export function isInside([x, y]: Point, shape: Shape): boolean {
  if ('centre' in shape) {
    return Math.hypot(x - shape.centre[0], y - shape.centre[1]) <= shape.radius;
  }
  // A ray from a point inside crosses an odd number of edges.
  const crossed = shape.corners.filter(([fromX, fromY], index) => {
    const [toX, toY] = shape.corners.at(index - 1) ?? [fromX, fromY];
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossed.length % 2 === 1;
}
