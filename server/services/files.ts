import type { FileAddress } from '#contract/course-text';
import { API_BASE } from '#contract/constants';
import { endpoints } from '#contract/endpoints';
import { weekEndpoints, type Download, type DownloadRequest } from '#contract/week';
import { AppError } from '../errors';
import { namelessIfMedia } from '../platforms/nameless';
import type { Account, CoursePlatform, PlatformFile } from '../platforms/platform';
import type { Tokens } from '../security/tokens';
import type { Caller } from './sessions';

/** A player that outlives its address asks for another, and goes on from where it was. */
const TICKET_MS = 15 * 60_000;
const MAX_NAME_IN_ADDRESS = 100;

/** Addresses of files, for what can send no header: players, links and a browser's downloads. */
export function createFileService(platform: CoursePlatform, tokens: Tokens) {
  /** A ticket grants nothing by itself: the platform judges each use of it. */
  function ticketFor({ sessionId }: Caller, ref: string, expiresAt: number): Promise<string> {
    return tokens.sign({ kind: 'ticket', subject: sessionId ?? '', file: ref }, expiresAt);
  }

  /** Some of Android's downloaders name a file after its address, whatever the headers say. */
  async function namedAddress(caller: Caller, route: string, fileName: string, ref: string) {
    const expiresAt = Date.now() + TICKET_MS;
    const name = encodeURIComponent(Array.from(fileName).slice(-MAX_NAME_IN_ADDRESS).join(''));
    const path = route.replace(':name', () => name);
    const ticket = await ticketFor(caller, ref, expiresAt);
    return { address: `${API_BASE}${path}?ticket=${ticket}`, expiresAt };
  }

  /** Asks for one byte, which tells whether the file opens and what it is. */
  async function probe(account: Account, ref: string): Promise<Download['file']> {
    const { name, mimeType, size, contentRange, body } = await platform.openFile(
      account,
      ref,
      'bytes=0-0',
    );
    body.destroy();
    return {
      name,
      mimeType,
      size: contentRange ? Number(contentRange.split('/')[1]) || null : size,
    };
  }

  async function openNamed({ account, file: ref }: Caller, range?: string): Promise<PlatformFile> {
    if (ref === undefined) throw new AppError('not_found');
    return platform.openFile(account, ref, range);
  }

  return {
    openNamed,
    namedAddress,

    async addressOf(caller: Caller, ref: string, verify = false): Promise<FileAddress> {
      if (verify) await probe(caller.account, ref);
      const ticket = await ticketFor(caller, ref, Date.now() + TICKET_MS);
      return { address: `${API_BASE}${endpoints.streamFile.path}?ticket=${ticket}` };
    },

    async open(caller: Caller, range?: string): Promise<PlatformFile> {
      return namelessIfMedia(await openNamed(caller, range));
    },

    async downloadOf(caller: Caller, wanted: DownloadRequest): Promise<Download> {
      const { ref, file } =
        'resource' in wanted
          ? await platform.locateResource(caller.account, wanted.resource)
          : { ref: wanted.ref, file: await probe(caller.account, wanted.ref) };
      const { path } = weekEndpoints.downloadFile;
      return { ...(await namedAddress(caller, path, file.name, ref)), file };
    },
  };
}
