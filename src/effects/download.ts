import { fromPromise } from 'xstate';
import { toFailure } from '../domain/failure';
import type { Progress } from '../domain/files';
import { downloadMachine } from '../machines/download.machine';
import { fileKey, readSavedFile } from '../storage/saved-files';
import { dropSavedHolders } from '../storage/saved-store';
import { dropsBlobLinks, saveFile } from './save-file';
import { failureNotice, type Tools } from './tools';
import { reloadProgress, reportView } from './views';

interface Transfer {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

async function fetchResource({ api }: Tools, resource: string, { signal, onProgress }: Transfer) {
  const { address, file } = await api.downloadAddress({ resource }, signal);
  const chunks: BlobPart[] = [];
  let received = 0;
  await api.http.streamFrom(address, { signal }, (chunk, { headers }) => {
    chunks.push(chunk);
    received += chunk.length;
    const total = Number(headers.get('content-length') ?? file.size);
    onProgress(total > 0 ? Math.min(1, received / total) : null);
  });
  return new File(chunks, file.name, { type: file.mimeType });
}

/** Deletes the saved copy of a file that the platform turns out to have withdrawn. */
async function heedingWithdrawal<Result>(
  { deviceCache }: Tools,
  id: string,
  call: Promise<Result>,
) {
  try {
    return await call;
  } catch (error) {
    if (toFailure(error).isWithdrawn) await dropSavedHolders(deviceCache.keyOf(fileKey(id)));
    throw error;
  }
}

/** From the device if it is saved there. A copy that is outdated serves only during an outage. */
export async function obtainResource(tools: Tools, id: string, transfer: Transfer): Promise<File> {
  const saved = await readSavedFile(tools.deviceCache.keyOf(fileKey(id)));
  if (saved && !saved.isOutdated) return saved.file;
  try {
    return await heedingWithdrawal(tools, id, fetchResource(tools, id, transfer));
  } catch (error) {
    if (saved && toFailure(error).isOutage) return saved.file;
    throw error;
  }
}

/** It fails if the file has been withdrawn, which a saved copy cannot show. */
export async function reportArrival(tools: Tools, id: string): Promise<undefined> {
  const view = { type: 'resource', id } as const;
  try {
    await heedingWithdrawal(tools, id, tools.api.reportView(view));
    reloadProgress(tools);
  } catch (error) {
    if (!toFailure(error).isUnreachable) throw error;
    reportView(tools, view);
  }
}

export function provideDownload(tools: Tools, resource: string, onArrived?: () => void) {
  return downloadMachine.provide({
    actors: {
      fetchFile: fromPromise(async ({ input, signal }) =>
        dropsBlobLinks()
          ? tools.api.downloadAddress({ resource }, signal)
          : obtainResource(tools, resource, { ...input, signal }),
      ),
    },
    actions: {
      saveFile(_, file) {
        saveFile(file);
        // Whether an address's file arrives is known only to the browser, so that earns no mark.
        if (file instanceof File) onArrived?.();
        reportArrival(tools, resource).catch(() => undefined);
      },
      notifyFailure: failureNotice(tools, 'download'),
    },
  });
}
