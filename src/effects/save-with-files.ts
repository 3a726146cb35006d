import type { SavedAnswer } from '#contract/attempts';
import type { Api } from '../api/api';
import { toFailure } from '../domain/failure';
import { toUpdate, type UnsentAnswer } from '../domain/outbox';

/** The server says which of an answer's files it lacks, so none is sent twice. */
export function saveWithFiles(
  api: Api,
  unsent: UnsentAnswer,
  signal: AbortSignal,
): Promise<SavedAnswer> {
  const save = () => api.updateAnswer(unsent.attemptId, toUpdate(unsent));
  return save().catch(async (error: unknown) => {
    const failure = toFailure(error);
    if (!failure.is('file_needed')) throw error;
    const { sendFiles } = await import('./send-files');
    return sendFiles({ api, unsent, signal, save }, failure);
  });
}
