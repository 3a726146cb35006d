import { PassThrough } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { JSON_LINES } from '#contract/constants';
import { atLevel, levelOf } from './api-level';
import { toAppError } from './handle-error';

/**
 * Sends what `work` hands over early as one line of JSON, and its result as the next. If it hands
 * over nothing, the reply is plain JSON. A failure after the first line only ends the reply.
 */
export async function sendInParts<Part>(
  reply: FastifyReply,
  schema: z.ZodType<Part>,
  work: (sendEarly: (part: Part) => void) => Promise<Part>,
): Promise<Part | FastifyReply> {
  const lines = new PassThrough();
  const level = levelOf(reply.request);
  const write = (part: Part) =>
    lines.writable && lines.write(`${JSON.stringify(schema.parse(atLevel(level, part)))}\n`);
  const early = { isSent: false };
  try {
    const whole = await work((part) => {
      write(part);
      early.isSent = true;
      reply.type(`${JSON_LINES}; charset=utf-8`).header('x-accel-buffering', 'no').send(lines);
    });
    if (!early.isSent) return whole;
    write(whole);
  } catch (error) {
    if (!early.isSent) throw error;
    const failure = toAppError(error);
    reply.log.error({ err: failure, route: reply.request.routeOptions.url }, failure.code);
  }
  lines.end();
  return reply;
}
