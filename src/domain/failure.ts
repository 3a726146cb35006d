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

  /** No verdict came from the platform, so the call may or may not have taken effect. */
  get isOutage(): boolean {
    return typeof this.status !== 'number' || this.status >= 500;
  }

  /** A 401 about the thing asked for, while the session itself is fine. */
  get isShutOut(): boolean {
    return this.status === 401 && !this.is('session_ended');
  }

  /** The quiz will not let this student into the attempt. */
  get isDenial(): boolean {
    return this.isShutOut || this.is('quiz_password_needed', 'quiz_rule_unsupported');
  }

  /** The server will not show the thing asked for, so no stored copy of it may be shown. */
  get isWithheld(): boolean {
    return this.status === 401 || this.status === 403 || this.status === 404;
  }

  /** The thing itself is gone or closed to this student, so what was saved of it must go too. */
  get isWithdrawn(): boolean {
    return this.is('not_found', 'not_enrolled', 'course_unavailable', 'activity_unavailable');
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

/** The failure that a machine's event carries, be it reported or thrown by an actor. */
export function failureIn(event: object): Failure {
  const { failure, error } = event as { failure?: Failure; error?: unknown };
  return failure ?? toFailure(error);
}
