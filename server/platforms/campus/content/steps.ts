import { giveWay } from '../../../turns';

/** Long work, which yields wherever it may be paused. */
export type Steps<Result = void> = Generator<void, Result>;

/** How long the steps may keep the server's thread before requests get their turn. */
const TURN_MS = 3;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export async function finishGently<Result>(steps: Steps<Result>): Promise<Result> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await giveWay();
    began = performance.now();
  }
}
