import type { Box } from '../chart/layout';

export type Size = Pick<Box, 'width' | 'height'>;

/** Where a chart's corner is in its frame, and its scale. */
export interface View {
  x: number;
  y: number;
  k: number;
}

const MARGIN = 12;
const MOST_FITTED_SCALE = 1.25;

/** The least scale at which a chart's words are easy to read. */
export const READABLE = 0.8;

export function fit(chart: Size, frame: Size): View {
  const k = Math.min(
    MOST_FITTED_SCALE,
    (frame.width - 2 * MARGIN) / chart.width,
    (frame.height - 2 * MARGIN) / chart.height,
  );
  return { x: (frame.width - chart.width * k) / 2, y: (frame.height - chart.height * k) / 2, k };
}

/** Puts a box as near the middle as it can go without wasting the frame on empty space. */
export function centre(box: Box, chart: Size, frame: Size, k: number): View {
  function along(start: number, side: keyof Size): number {
    const spare = frame[side] - chart[side] * k;
    if (spare >= 2 * MARGIN) return spare / 2;
    // A box that is too big shows its start, where its name is.
    const inset = Math.max(MARGIN, (frame[side] - box[side] * k) / 2);
    return Math.min(MARGIN, Math.max(spare - MARGIN, inset - start * k));
  }
  return { x: along(box.x, 'width'), y: along(box.y, 'height'), k };
}

/** The whole chart if it can be read so, and otherwise the part around a box. */
export function open(box: Box, chart: Size, frame: Size): View {
  const whole = fit(chart, frame);
  return whole.k >= READABLE ? whole : centre(box, chart, frame, READABLE);
}

export function isInSight(box: Box, { x, y, k }: View, frame: Size): boolean {
  const [left, top] = [x + box.x * k, y + box.y * k];
  return (
    left >= 0 &&
    top >= 0 &&
    left + box.width * k <= frame.width &&
    top + box.height * k <= frame.height
  );
}
