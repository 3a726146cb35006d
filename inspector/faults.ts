import { errorStatus, type ErrorCode } from '#contract/error-codes';

/** A way for a call to go wrong: one of the server's errors, or trouble on the way there. */
export type FaultKind = ErrorCode | 'offline' | 'slow';

export interface Fault {
  kind: FaultKind;
  /** Part of the call's method and path. Empty matches any call. */
  path: string;
  /** Whether it strikes every matching call until it is removed, or only the next. */
  isLasting: boolean;
}

export const SLOW_MS = 5000;

/** The app's frame shares this storage with the page, so a fault can wait for a reload. */
const KEY = 'inspector:faults:1';

export function readFaults(): Fault[] {
  return JSON.parse(sessionStorage.getItem(KEY) ?? '[]') as Fault[];
}

export function writeFaults(faults: Fault[]): void {
  sessionStorage.setItem(KEY, JSON.stringify(faults));
}

export function describeFault(kind: FaultKind): string {
  if (kind === 'slow') return `slow (${SLOW_MS / 1000} s)`;
  return kind === 'offline' ? kind : `${errorStatus[kind]} ${kind}`;
}
