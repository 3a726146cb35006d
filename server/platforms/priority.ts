import { AsyncLocalStorage } from 'node:async_hooks';

/** Whose calls go first while a remote platform has more to do than it is given at once. */
export const Priority = {
  /** Work that nobody is waiting for. */
  background: 0,
  normal: 1,
  /** Reading an attempt in progress. Its time is running, and its saves wait for the read. */
  openAttempt: 2,
  /** Saves and submits. */
  answers: 3,
} as const;
export type Priority = (typeof Priority)[keyof typeof Priority];

let current: AsyncLocalStorage<Priority> | undefined;

/** Tracking slows every promise in the process, so only a platform that queues its calls asks for it. */
export function trackPriorities(): void {
  current ??= new AsyncLocalStorage();
}

export function currentPriority(): Priority {
  return current?.getStore() ?? Priority.normal;
}

/** Gives a priority to every call that `work` leads to. Inside other such work it only raises it. */
export function withPriority<Result>(priority: Priority, work: () => Result): Result {
  if (!current) return work();
  const outer = current.getStore() ?? priority;
  return current.run(outer > priority ? outer : priority, work);
}
