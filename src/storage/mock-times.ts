import type { MockTimes } from '#contract/mocks';
import { readStored, removeStored, writeStored } from './device';
import type { AttemptOwner } from './strike-outs';

const keyOf = ({ userId, attemptId }: AttemptOwner) => `mockTimes:${userId}:${attemptId}`;

export function readMockTimes(owner: AttemptOwner): MockTimes | undefined {
  const { clock, times } = readStored(keyOf(owner));
  if (typeof clock !== 'string' || !Array.isArray(times)) return undefined;
  return { clock, times: times.map((ms) => Math.round(Number(ms)) || 0) };
}

export function writeMockTimes(owner: AttemptOwner, times: MockTimes): void {
  writeStored(keyOf(owner), times);
}

export function removeMockTimes(owner: AttemptOwner): void {
  removeStored(keyOf(owner));
}
