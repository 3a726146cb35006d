import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centre, fit, isInSight, open, READABLE } from '../../inspector/page/view';

const size = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);

test('a fitted chart is whole, and an opened one is readable with its live state in sight', () => {
  fc.assert(
    fc.property(size(200, 4000), size(250, 2000), share, share, (chart, frame, across, down) => {
      const [x, y] = [(chart.width - 200) * across, (chart.height - 80) * down];
      const state = { x, y, width: 200, height: 80 };
      const opened = open(state, chart, frame);
      expect(isInSight({ x: 0, y: 0, ...chart }, fit(chart, frame), frame)).toBe(true);
      expect(isInSight(state, opened, frame)).toBe(true);
      expect(opened.k).toBeGreaterThanOrEqual(READABLE);
    }),
    { seed: 1 },
  );
});

test('a box too big for the frame shows the corner with its name', () => {
  const group = { x: 500, y: 500, width: 900, height: 900 };
  const frame = { width: 400, height: 400 };
  const view = centre(group, { width: 2000, height: 2000 }, frame, 1);
  expect(isInSight({ ...group, width: 100, height: 30 }, view, frame)).toBe(true);
});
