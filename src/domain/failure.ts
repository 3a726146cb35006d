import type { ErrorBody } from '#contract/common';
import type { ErrorCode } from '#contract/error-codes';

/** An HTTP status, or how the call failed without one. */
export type FailureStatus = number | 'network' | 'timeout' | 'parsing' | 'unexpected';

/** A failed call. The caller decides what it means. */
export class Failure extends Error {
  readonly status: FailureStatus;
  readonly code: ErrorCode | undefined;
  readonly userMessage: string | undefined;
  readonly params: Record<string, unknown>;

  constructor(status: FailureStatus, body: Partial<ErrorBody> = {}, cause?: unknown) {
    super(body.userMessage ?? `The call failed: ${status}`, { cause });
    this.name = 'Failure';
    this.status = status;
    this.code = body.code;
    this.userMessage = body.userMessage;
    this.params = body.params ?? {};
  }

  get isUnreachable(): boolean {
    return this.status === 'network' || this.status === 'timeout';
  }

  /** A 401 about the thing asked for, while the session itself is fine. */
  get isShutOut(): boolean {
    return this.status === 401 && !this.is('session_ended');
  }

  is(...codes: ErrorCode[]): boolean {
    return this.code !== undefined && codes.includes(this.code);
  }

  textParam(name: string): string | undefined {
    const value = this.params[name];
    return typeof value === 'string' ? value : undefined;
  }
}

export function toFailure(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure('unexpected', {}, error);
}

/** Guard and action parameters for a machine's `onError`. */
export function failureOf({ event }: { event: { error: unknown } }): Failure {
  return toFailure(event.error);
}
