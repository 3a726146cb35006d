import type { PiecePlace } from '#contract/essay-files';
import { PIECE_BYTES } from '#contract/essay-rules';
import { AppError } from '../errors';
import type { CoursePlatform, PlatformFile } from '../platforms/platform';
import type { AttemptService } from './attempts/attempts';
import type { Caller } from './sessions';

/** The files of an essay, on their way up and down. A save is what attaches or removes one. */
export function createEssayFileService(platform: CoursePlatform, attempts: AttemptService) {
  return {
    async receive(caller: Caller, attemptId: string, place: PiecePlace, body: unknown) {
      if (!Buffer.isBuffer(body) || body.length === 0 || body.length > PIECE_BYTES) {
        const userMessage = `The body must be 1 to ${PIECE_BYTES} bytes, sent as application/octet-stream.`;
        throw new AppError('invalid_request', { userMessage });
      }
      if (!platform.receivePiece) {
        throw new AppError('invalid_answer', { userMessage: 'No essay on this site takes files.' });
      }
      return { received: await platform.receivePiece(caller.account, attemptId, place, body) };
    },

    /** A file's address changes with each save, so it is looked up by its name. */
    async open(caller: Caller, id: string, slot: number, name: string): Promise<PlatformFile> {
      const { questions } = await attempts.read(caller, id);
      const files = questions.find((question) => question.slot === slot)?.fileRefs;
      const file = files?.find((one) => one.name === name);
      if (!file) throw new AppError('not_found');
      return platform.openFile(caller.account, file.ref);
    },
  };
}
