import { fromPromise } from 'xstate';
import { findFileFault } from '#contract/essay-rules';
import { toDataUri } from '../api/files';
import { freeName } from '../domain/essays';
import { attachingMachine, type Choice, type Prepared } from '../machines/attaching.machine';
import { keepFile, readFile } from '../storage/unsent-files';
import { dropsBlobLinks, saveFile } from './save-file';
import { shrinkPhoto } from './shrink-photo';
import type { Tools } from './tools';

async function prepareFiles({ chosen, rules, attached, saved }: Choice): Promise<Prepared> {
  const { added, problems }: Prepared = { added: [], problems: [] };
  for (const original of chosen) {
    try {
      const file = await shrinkPhoto(original, rules);
      const name = freeName(file, [...saved, ...attached, ...added]);
      const fault = findFileFault(rules, { name, size: file.size }, attached.length + added.length);
      if (fault) problems.push({ name: original.name, kind: fault });
      else added.push({ name, size: file.size, upload: await keepFile(file) });
    } catch {
      problems.push({ name: original.name, kind: 'notKept' });
    }
  }
  return { added, problems };
}

export function provideAttaching({ api }: Pick<Tools, 'api'>) {
  return attachingMachine.provide({
    actors: {
      prepareFiles: fromPromise(({ input }) => prepareFiles(input)),
      openFile: fromPromise(async ({ input: { attemptId, slot, file }, signal }) => {
        const { name, upload } = file;
        const kept = upload ? await readFile(upload) : undefined;
        const call = { params: { id: attemptId }, query: { slot, name }, signal };
        const blob = kept
          ? new Blob([kept.bytes], { type: kept.type })
          : await api.fetchBlob('/attempts/file/:id', call);
        if (/^image\/(jpeg|png|gif|webp)$/.test(blob.type)) {
          return { src: await toDataUri(blob), description: name };
        }
        const body = { type: 'essay', attempt: attemptId, slot, name } as const;
        saveFile(
          dropsBlobLinks()
            ? await api.http.post('/exports', { body, signal })
            : new File([blob], name, { type: blob.type }),
        );
        return null;
      }),
    },
  });
}
