import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import mime from 'mime';
import { AppError } from '../../../errors';
import type { Account, PlatformFile } from '../../platform';
import type { MoodleClient } from './client';
import { isRefusal, refusalIn } from './refusals';
import { isRedirect, oddReply, type Reply } from './transport';

const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
const MAX_TEXT_BYTES = 25 * 1024 * 1024;
const MAX_FILE_BYTES = 2 * 1024 * 1024 * 1024;

const FILE_SCRIPT =
  /^\/(?:(?:webservice\/)?pluginfile\.php|tokenpluginfile\.php(?:\/\w+)?)(\/.+)?$/;
/** A context id, a component, a file area, and then that area's own path. */
const FILE_PATH = /^\/\d+\/\w+\/\w+\/[^?#]+$/;
/** Several ranges would come back as a multipart body. HTTP lets a server send the whole instead. */
const ONE_RANGE = /^bytes=(\d{1,15}-\d{0,15}|-\d{1,15})$/;
/** Moodle's `ETag` for a stored file is the SHA-1 of its bytes. */
const CONTENT_HASH = /^"([\da-f]{40})"$/;

/** With `contentRange`, `body` and `size` are those of the part that it names. */
export type FilePart = PlatformFile & { contentRange?: string };

/** The path of one of this Moodle's files, without any token. Null for every other address. */
export function fileRefOf(address: string, siteUrl: string): string | null {
  const site = new URL(`${siteUrl}/`);
  if (!URL.canParse(address, site.href)) return null;
  const { origin, pathname, searchParams } = new URL(address, site);
  if (origin !== site.origin || !pathname.startsWith(site.pathname)) return null;
  const script = FILE_SCRIPT.exec(pathname.slice(site.pathname.length - 1));
  if (!script) return null;
  // With `slasharguments` off, the path is in the query.
  const inQuery = searchParams.get('file');
  return script[1] ?? (inQuery ? inQuery.split('/').map(encodeAsMoodle).join('/') : null);
}

/** PHP's `rawurlencode`, so that a file has one ref however the site writes its address. */
function encodeAsMoodle(segment: string): string {
  const escape = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(segment).replace(/[!'()*]/g, escape);
}

/** A ref's decoded segments, or null if it could lead anywhere but to a file. */
function segmentsOf(ref: string): string[] | null {
  if (!FILE_PATH.test(ref)) return null;
  try {
    const segments = ref.slice(1).split('/').map(decodeURIComponent);
    const isPlain = (segment: string) => !/^\.{0,2}$|[/\\\p{Cc}\p{Cs}]/u.test(segment);
    return segments.every(isPlain) ? segments : null;
  } catch {
    return null;
  }
}

/** Object storage may know nothing of a file but its bytes. */
function typeOf({ headers }: Reply, name: string): string {
  const stated = headers.get('content-type');
  if (stated && !stated.endsWith('/octet-stream')) return stated;
  return mime.getType(name) ?? 'application/octet-stream';
}

export type MoodleFiles = ReturnType<typeof createFiles>;

/** Moodle judges each download itself, by the student's token. */
export function createFiles(client: MoodleClient) {
  async function open(
    account: Account,
    ref: string,
    maxBytes: number,
    range = '',
  ): Promise<FilePart> {
    const segments = segmentsOf(ref);
    if (!segments) throw new AppError('not_found');
    // Every site takes the path in the query, but only some take it after the script's name.
    const query = new URLSearchParams({
      file: `/${segments.join('/')}`,
      token: account.credential,
    });
    const path = `/webservice/pluginfile.php?${query.toString()}`;
    const headers = { 'accept-encoding': 'identity', ...(ONE_RANGE.test(range) && { range }) };
    // Its turn ends with the headers. Otherwise a few slow phones would hold up everyone's calls.
    const first = await client.send(path, { headers, isRead: true }, (reply) => reply);
    const isStored = isRedirect(first);
    const reply = isStored
      ? await client.followToStorage(first, account.credential, headers)
      : first;

    const name = segments.at(-1) ?? '';
    const mimeType = typeOf(reply, name);
    // A course may hold JSON and HTML files too, but from Moodle only a real file comes with a name.
    const isFile =
      isStored || reply.headers.has('content-disposition') || !/json|html/.test(mimeType);
    const contentRange = reply.status === 206 ? reply.headers.get('content-range') : null;
    if (!(reply.status === 200 || contentRange) || !isFile) return refuse(account, reply);

    const length = reply.headers.has('content-encoding')
      ? null
      : reply.headers.get('content-length');
    if (Number(length) > maxBytes) {
      reply.discard();
      throw oddReply(`a file of more than ${maxBytes} bytes`);
    }
    const body = Readable.from(reply.chunks(maxBytes), { objectMode: false });
    body.once('close', () => reply.discard());
    const size = length === null ? null : Number(length);
    const digest = CONTENT_HASH.exec(reply.headers.get('etag') ?? '')?.[1];
    return { name, mimeType, size, body, digest, ...(contentRange && { contentRange }) };
  }

  async function refuse(account: Account, reply: Reply): Promise<never> {
    if (reply.status === 404) {
      reply.discard();
      throw new AppError('not_found');
    }
    if (reply.status === 416) {
      reply.discard();
      throw new AppError('invalid_request', { userMessage: 'That range is not within the file.' });
    }
    const refusal = refusalIn(await reply.json(), 'a download', client.url);
    if (isRefusal(refusal, 'accessexception')) return client.explainDenial(account, 'downloads');
    if (isRefusal(refusal, 'filenotfound', 'requireloginerror', 'nopermissions')) {
      throw new AppError('not_found');
    }
    throw refusal ?? oddReply(`no file (HTTP ${reply.status})`);
  }

  return {
    /** `range` is the value of a `Range` header. The whole file may come in spite of it. */
    openFile: (account: Account, ref: string, range?: string) =>
      open(account, ref, MAX_FILE_BYTES, range),

    readText: async (account: Account, ref: string) =>
      text((await open(account, ref, MAX_TEXT_BYTES)).body),

    async openPicture(account: Account, ref: string): Promise<PlatformFile> {
      const file = await open(account, ref, MAX_PICTURE_BYTES);
      if (file.mimeType.startsWith('image/')) return file;
      file.body.destroy();
      throw new AppError('not_found');
    },
  };
}
