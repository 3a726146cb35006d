import { valueIn } from '#contract/answers';
import type { SavedAnswer } from '#contract/attempts';
import type { NeededUpload } from '#contract/essay-files';
import { PIECE_BYTES } from '#contract/essay-rules';
import type { Api } from '../api/api';
import { Failure, toFailure } from '../domain/failure';
import type { UnsentAnswer } from '../domain/outbox';
import { readFile } from '../storage/unsent-files';

interface Sending {
  api: Api;
  unsent: UnsentAnswer;
  signal: AbortSignal;
  save: () => Promise<SavedAnswer>;
}

/** Sends what a `file_needed` asks for, and then the save again. */
export async function sendFiles(sending: Sending, request: Failure): Promise<SavedAnswer> {
  const { unsent, signal, save } = sending;
  let lost: string | undefined;
  for (const needed of request.params.uploads as NeededUpload[]) {
    const file = await readFile(needed.upload);
    if (file) await sendRest(sending, needed, file.bytes);
    else lost = needed.upload;
  }
  signal.throwIfAborted();
  return save().catch((error: unknown) => {
    if (!toFailure(error).is('file_needed')) throw error;
    const file = valueIn('composed', unsent.answer).files.find(({ upload }) => upload === lost);
    if (!lost || !file) throw new Failure('unexpected', {}, error);
    const userMessage = `${file.name} is no longer on this device. Remove it, then add it again.`;
    throw new Failure(400, { code: 'invalid_answer', userMessage, params: { reason: 'fileLost' } });
  });
}

async function sendRest(sending: Sending, { upload, received }: NeededUpload, whole: ArrayBuffer) {
  const { api, unsent, signal } = sending;
  for (let offset = received; offset < whole.byteLength;) {
    // The student may have logged out meanwhile, and the call takes whoever's token is current.
    signal.throwIfAborted();
    const reply = await api.http.post('/attempts/upload/:id', {
      params: { id: unsent.attemptId },
      query: { slot: unsent.slot, upload, offset },
      bytes: whole.slice(offset, offset + PIECE_BYTES),
      signal,
    });
    // A carrier's sign-in page can answer 200 too.
    const arrived = (reply as Partial<typeof reply> | null)?.received;
    if (typeof arrived !== 'number' || arrived === offset) throw new Failure('parsing');
    offset = arrived;
  }
}
