import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeJson } from '../../server/services/account/write-json';

test('JSON written in parts is the same text as when it is written whole', async () => {
  const long = Array.from({ length: 250 }, (_, n) => ({ n, lines: ['a\nb'] }));
  const values = [
    { absent: undefined, inner: { long, none: [] } },
    ...fc.sample(fc.jsonValue(), { seed: 1 }),
  ];
  for (const value of values) {
    let text = '';
    for await (const part of writeJson(value, (items) => items)) text += part;
    expect(text).toBe(JSON.stringify(value, null, 2));
  }
});
