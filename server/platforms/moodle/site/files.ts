import { Readable } from 'node:stream';
import { AppError } from '../../../errors';
import type { Account, PlatformFile } from '../../platform';
import type { MoodleClient } from './client';
import { isRefusal, refusalIn } from './refusals';
import { oddReply, type Reply } from './transport';

const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
const MAX_FILE_BYTES = 2 * 1024 * 1024 * 1024;

const FILE_SCRIPT = /^\/(?:(?:webservice\/)?pluginfile\.php|tokenpluginfile\.php\/\w+)(\/.+)$/;
/** A context id, a component, a file area, and then that area's own path. */
const FILE_PATH = /^\/\d+\/\w+\/\w+\/[^?#]+$/;

/** The path of one of this Moodle's files, without any token. Null for every other address. */
export function fileRefOf(address: string, siteUrl: string): string | null {
  const site = new URL(`${siteUrl}/`);
  if (!URL.canParse(address, site.href)) return null;
  const { origin, pathname } = new URL(address, site);
  if (origin !== site.origin || !pathname.startsWith(site.pathname)) return null;
  return FILE_SCRIPT.exec(pathname.slice(site.pathname.length - 1))?.[1] ?? null;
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

export type MoodleFiles = ReturnType<typeof createFiles>;

/** Moodle judges each download itself, by the student's token. */
export function createFiles(client: MoodleClient) {
  async function open(account: Account, ref: string, maxBytes: number): Promise<PlatformFile> {
    const segments = segmentsOf(ref);
    if (!segments) throw new AppError('not_found');
    const path = segments.map(encodeURIComponent).join('/');
    const query = new URLSearchParams({ token: account.credential }).toString();
    const reply = await client.send(`/webservice/pluginfile.php/${path}?${query}`, {
      headers: { 'accept-encoding': 'identity' },
    });
    // A course may hold JSON and HTML files too, but only a real file comes with a name.
    const mimeType = reply.headers.get('content-type') ?? 'application/octet-stream';
    const isFile = reply.headers.has('content-disposition') || !/json|html/.test(mimeType);
    if (reply.status !== 200 || !isFile) return refuse(account, reply);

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
    return { name: segments.at(-1) ?? '', mimeType, size, body };
  }

  async function refuse(account: Account, reply: Reply): Promise<never> {
    if (reply.status === 404) {
      reply.discard();
      throw new AppError('not_found');
    }
    const refusal = refusalIn(await reply.json(), 'a download', client.url);
    if (isRefusal(refusal, 'accessexception')) return client.explainDenial(account, 'downloads');
    if (isRefusal(refusal, 'filenotfound', 'requireloginerror', 'nopermissions')) {
      throw new AppError('not_found');
    }
    throw refusal ?? oddReply(`no file (HTTP ${reply.status})`);
  }

  return {
    openFile: (account: Account, ref: string) => open(account, ref, MAX_FILE_BYTES),

    async openPicture(account: Account, ref: string): Promise<PlatformFile> {
      const file = await open(account, ref, MAX_PICTURE_BYTES);
      if (file.mimeType.startsWith('image/')) return file;
      file.body.destroy();
      throw new AppError('not_found');
    },
  };
}
