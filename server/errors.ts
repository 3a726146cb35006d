import type { ErrorBody } from '#contract/common';
import { errorStatus, type ErrorCode } from '#contract/error-codes';
import { byCode } from '#messages/en/error-codes';

interface AppErrorOptions {
  /** Replaces the code's usual message where the cause can be named more exactly. */
  userMessage?: string;
  params?: ErrorBody['params'];
  /** Logged for a 5xx, never sent. It must hold no secret. */
  cause?: unknown;
}

/** A failure that a student may be told about. Any other error becomes `internal_error`. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly params: ErrorBody['params'];

  constructor(code: ErrorCode, { userMessage, params, cause }: AppErrorOptions = {}) {
    super(userMessage ?? byCode[code], { cause });
    this.name = 'AppError';
    this.code = code;
    this.params = params;
  }

  get status(): number {
    return errorStatus[this.code];
  }

  toBody(): ErrorBody {
    return { code: this.code, userMessage: this.message, params: this.params };
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is AppError {
  return error instanceof AppError && codes.includes(error.code);
}

/** A mistake in settings, files or arguments. The command prints its message, with no stack. */
export class OperatorError extends Error {}

/** The database is locked, full, failing or gone. A student is told `not_ready`. */
export class StoreError extends OperatorError {}

export function messageOf(error: unknown): string {
  // What Node throws, with no message of its own, when each of a host's addresses refuses.
  if (error instanceof AggregateError) return error.message || messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
