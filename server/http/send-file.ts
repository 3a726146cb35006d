import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { PlatformFile } from '../platforms/platform';

const MEDIA_TYPE = /^[\w.+-]+\/[\w.+-]+/;

/** Streams a course's file. It is someone else's, so it may never run as a page of this site. */
export function sendFile(reply: FastifyReply, file: PlatformFile): FastifyReply {
  // Compressing would drop the length, by which the app shows progress.
  reply.request.headers['x-no-compression'] = 'true';
  if (file.size !== null) reply.header('content-length', file.size);
  if (file.contentRange) reply.code(206).header('content-range', file.contentRange);
  const fallback = file.name.replace(/[^ -~]/g, '_');
  return reply
    .type(MEDIA_TYPE.exec(file.mimeType)?.[0] ?? 'application/octet-stream')
    .header('content-disposition', contentDisposition(file.name, { fallback }))
    .header('content-security-policy', "default-src 'none'; sandbox")
    .send(file.body);
}
