import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AppError, StoreError } from '../errors';

/** Gives every failure the contract's one shape. */
export function handleError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const failure = toAppError(error);
  if (failure.status >= 500 && failure.code !== 'maintenance') {
    // The route's pattern, never its address: some queries hold secrets.
    request.log.error({ err: failure, route: request.routeOptions.url }, failure.code);
  }
  // A download may have set these before its source failed.
  for (const header of ['content-disposition', 'content-length']) reply.removeHeader(header);
  void reply.code(failure.status).type('application/json').send(failure.toBody());
}

export function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (error instanceof StoreError) return new AppError('not_ready', { cause: error });
  const { statusCode = 500, validation, validationContext, code } = error as Partial<FastifyError>;
  if (validation) {
    const faults = validation.map(({ instancePath, message = 'is not valid' }) => {
      const field = instancePath.slice(1).replaceAll('/', '.') || validationContext;
      return `${field ?? 'request'}: ${message}`;
    });
    return new AppError('invalid_request', { userMessage: `${faults.slice(0, 3).join('; ')}.` });
  }
  if (statusCode === 404) return new AppError('not_found');
  if (statusCode === 413) return new AppError('request_too_large');
  if (statusCode >= 500) return new AppError('internal_error', { cause: error });
  const isBodyFault = code?.startsWith('FST_ERR_CTP') ?? false;
  return new AppError('invalid_request', {
    userMessage: isBodyFault ? 'The body must be valid JSON, sent as application/json.' : undefined,
  });
}
