import { expect, test } from 'vitest';
import { isInside, middleOf } from '../../../contract/kinds/zones';
import { distance, haveRoom, spreadPins, spreadTags } from '../../../src/domain/pins';
import { moveInOrder, moveMarker, movePlaced } from '../../../src/domain/placing';

test.each([
  ['from the tray, it puts the other back', { choice: 'z' }, 'a', { a: 'z', b: 'y' }],
  ['onto another, they change places', { choice: 'x', from: 'a' }, 'b', { a: 'y', b: 'x' }],
  ['to an empty place, it leaves its own', { choice: 'x', from: 'a' }, 'c', { b: 'y', c: 'x' }],
  ['to nowhere, it is removed', { choice: 'x', from: 'a' }, null, { b: 'y' }],
])('moving an item %s', (_, item, to, expected) => {
  expect(movePlaced({ a: 'x', b: 'y' }, item, to)).toEqual(expected);
});

test("one of a choice's markers is added, moved or removed without touching the rest", () => {
  const [first, second, third] = [1, 2, 3].map((at) => [at, at]);
  const marked = { x: [first, second] };
  expect(moveMarker(marked, { choice: 'x' }, third)).toEqual({ x: [first, second, third] });
  expect(moveMarker(marked, { choice: 'x', from: '0' }, third)).toEqual({ x: [third, second] });
  expect(moveMarker(marked, { choice: 'x', from: '1' }, null)).toEqual({ x: [first] });
  expect(moveMarker({ x: [first] }, { choice: 'x', from: '0' }, null)).toEqual({});
});

test('an item takes the position that it is moved to, up or down', () => {
  expect(moveInOrder(['a', 'b', 'c'], 'a', 2)).toEqual(['b', 'c', 'a']);
  expect(moveInOrder(['a', 'b', 'c'], 'c', 1)).toEqual(['a', 'c', 'b']);
});

test.each([
  ['on one spot', () => [160, 100]],
  ['in a corner', () => [0, 0]],
  ['in a row longer than the picture', (index) => [index * 20, 100]],
])("twelve pins %s stay on a phone's picture, and no head hides another", (_, spotOf) => {
  const wanted = Array.from({ length: 12 }, (_, index) => spotOf(index));
  const pins = spreadPins(wanted, [320, 200]);
  for (const [index, pin] of pins.entries()) {
    expect(Math.min(pin[0], pin[1], 320 - pin[0], 200 - pin[1])).toBeGreaterThanOrEqual(13);
    for (const other of pins.slice(index + 1)) expect(distance(pin, other)).toBeGreaterThan(26);
  }
});

test("a zone's letter stays in its zone, and a pin makes way for it", () => {
  const outline = '0,0 90,0 90,10 10,10 10,80 90,80 90,90 0,90';
  const hook = { corners: outline.split(' ').map((corner) => corner.split(',').map(Number)) };
  expect(isInside(middleOf(hook), hook)).toBe(true);

  const middles = [100, 125].map((y) => [160, y]);
  const tags = spreadTags(middles, [320, 200]);
  const [pin] = spreadPins([[162, 98]], [320, 200], tags);
  expect(tags).toEqual(middles);
  for (const tag of tags) expect(distance(pin, tag)).toBeGreaterThan(26);
});

test('labels have room when they are on the picture and clear of one another', () => {
  const boxesAt = (...lefts) => lefts.map((left) => ({ corner: [left, 0], size: [50, 20] }));
  expect(haveRoom(boxesAt(0, 50), [100, 20])).toBe(true);
  expect(haveRoom(boxesAt(0, 49), [100, 20])).toBe(false);
  expect(haveRoom(boxesAt(0, 51), [100, 20])).toBe(false);
});
