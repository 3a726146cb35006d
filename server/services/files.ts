import type { FileAddress } from '#contract/course-text';
import { API_BASE } from '#contract/constants';
import { endpoints } from '#contract/endpoints';
import mime from 'mime';
import { AppError } from '../errors';
import type { PlatformCatalogue, PlatformFile } from '../platforms/platform';
import type { Tokens } from '../security/tokens';
import type { Caller } from './sessions';

/** A player that outlives its address asks for another, and goes on from where it was. */
const TICKET_MS = 15 * 60_000;
const NAMELESS = /^(audio|video|image)\//;

/** The recordings and files that course text names, for what can send no header: players and links. */
export function createFileService(platform: PlatformCatalogue, tokens: Tokens) {
  return {
    /** The address grants nothing by itself: the platform judges each use of it. */
    async addressOf(caller: Caller, ref: string, verify = false): Promise<FileAddress> {
      if (verify) (await platform.openFile(caller.account, ref, 'bytes=0-0')).body.destroy();
      const content = { kind: 'ticket', subject: caller.sessionId ?? '', file: ref } as const;
      const ticket = await tokens.sign(content, Date.now() + TICKET_MS);
      return { address: `${API_BASE}${endpoints.streamFile.path}?ticket=${ticket}` };
    },

    async open({ account, file: ref }: Caller, range?: string): Promise<PlatformFile> {
      if (ref === undefined) throw new AppError('not_found');
      const file = await platform.openFile(account, ref, range);
      // The name of a recording or a picture is often the diagnosis.
      const [, kind] = NAMELESS.exec(file.mimeType) ?? [];
      const extension = /\.(\w+)$/.exec(file.name)?.[1] ?? mime.getExtension(file.mimeType);
      return kind ? { ...file, name: `${kind}.${extension ?? 'bin'}` } : file;
    },
  };
}
