import { expect, onTestFinished, test, vi } from 'vitest';
import { createQueryClient } from '../../src/api/api';
import { HOVER_SCALE, PRESS_SCALE, tokens } from '../../src/theme/tokens';

test('a reply that no page uses is kept for 60 s', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const client = createQueryClient();
  await client.query({ queryKey: ['course'], queryFn: () => 'Anatomy' });
  vi.advanceTimersByTime(59_999);
  expect(client.getQueryData(['course'])).toBe('Anatomy');
  vi.advanceTimersByTime(1);
  expect(client.getQueryData(['course'])).toBeUndefined();
});

test("motion's figures are the agreed ones", () => {
  expect(tokens.durations).toMatchObject({
    shared: { value: '0.5s' },
    panel: { value: '0.5s' },
    toggle: { value: '0.3s' },
  });
  expect([PRESS_SCALE, HOVER_SCALE]).toEqual([0.95, 1.05]);
});
