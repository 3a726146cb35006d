import type { ErrorBody } from '#contract/common';
import { errorStatus } from '#contract/error-codes';
import { transition } from 'xstate';
import type { AnyActor, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { Failure, type FailureStatus } from '../../src/domain/failure';

/** Sends an event that was written as JSON, or returns the reason for not sending it. */
export function sendEvent(actor: AnyActor | undefined, written: AnyEventObject): string | null {
  const snapshot = actor?.getSnapshot() as AnyMachineSnapshot | undefined;
  if (!actor || snapshot?.status !== 'active') return 'This actor has stopped.';

  let event: AnyEventObject;
  try {
    event = 'failure' in written ? { ...written, failure: toFailure(written.failure) } : written;
    if (!snapshot.can(event)) return `${event.type} would do nothing here: no guard accepts it.`;
    // A rehearsal, since an actor that throws is stopped for good.
    transition(snapshot.machine, snapshot, event);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return `Not sent, because the payload does not fit ${written.type}: ${reason}`;
  }
  actor.send(event);
  return null;
}

function toFailure(written: unknown): Failure {
  const body = (written ?? {}) as Partial<ErrorBody> & { status?: FailureStatus };
  if (body.code && !Object.hasOwn(errorStatus, body.code)) {
    throw new Error(`${body.code} is not one of the server's error codes.`);
  }
  const status = body.code ? errorStatus[body.code] : body.status;
  if (!status) throw new Error('failure needs a code, such as "not_found", or a status.');
  return new Failure(status, body);
}
