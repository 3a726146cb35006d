import { expect, test } from 'vitest';
import { countBands, describeGrades } from '../../../src/domain/admin/grading';

test('a grade on the edge of a band is in it, and full marks are in the last', () => {
  expect(countBands([0, 0.3, 2.09, 2.1, 2.7, 3], 3)).toEqual([1, 1, 0, 0, 0, 0, 1, 1, 0, 2]);
});

test('the median of an even class is between its two middle grades', () => {
  expect(describeGrades([10, 2, 3, 9])).toEqual({ mean: 6, median: 6, lowest: 2, highest: 10 });
  expect(describeGrades([10, 2, 3]).median).toBe(3);
  expect(describeGrades([])).toBeUndefined();
});
