import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../server/errors';
import type { Server } from './server';

export interface Phase {
  /** Of every request, failed ones too, in ascending order. */
  latenciesMs: number[];
  /** How long after its moment each request left, in ascending order. Part of its latency. */
  delaysMs: number[];
  errors: string[];
  seconds: number;
  serverCpuMs: number;
}

const ascending = (numbers: number[]) => numbers.sort((a, b) => a - b);
const seededFraction = (n: number) =>
  createHash('sha256').update(String(n)).digest().readUInt32BE() / 2 ** 32;

/**
 * Sends `count` requests at random moments, the same in every run. None waits for another, and each
 * is timed from its moment, so a server that stalls is charged for all that it kept waiting.
 */
export async function sendOpenLoop(
  server: Pick<Server, 'cpuMs'>,
  { count, seconds }: { count: number; seconds: number },
  send: (n: number) => Promise<void>,
): Promise<Phase> {
  const offsets = Array.from({ length: count }, (_, n) => seededFraction(n) * seconds * 1000);
  const errors: string[] = [];
  const delays: number[] = [];
  const latencies: Promise<number>[] = [];
  ascending(offsets);
  const [began, cpuBefore] = [performance.now(), server.cpuMs()];

  for (const [n, offset] of offsets.entries()) {
    const due = began + offset;
    while (performance.now() < due) await sleep(due - performance.now());
    delays.push(performance.now() - due);
    latencies.push(
      send(n)
        .catch((error: unknown) => errors.push(messageOf(error)))
        .then(() => performance.now() - due),
    );
  }
  return {
    latenciesMs: ascending(await Promise.all(latencies)),
    delaysMs: ascending(delays),
    errors,
    seconds: (performance.now() - began) / 1000,
    serverCpuMs: server.cpuMs() - cpuBefore,
  };
}

export function percentile(sorted: number[], percent: number): number {
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
}
