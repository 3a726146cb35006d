import { useMutation } from '@tanstack/react-query';
import type { Attachment } from '#contract/reading';
import { useRuntime } from '../../hooks/use-runtime';
import { ResourceRow } from '../../components/catalogue/resource-row';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';

/** The files of a post or an assignment. */
export function Attachments({ files }: { files: Attachment[] }) {
  if (files.length === 0) return null;
  return (
    <ul>
      {files.map((file) => (
        <li key={file.name}>
          <AttachedFile file={file} />
        </li>
      ))}
    </ul>
  );
}

function AttachedFile({ file }: { file: Attachment }) {
  const { api, notify } = useRuntime();
  const { mutate, reset, isPending } = useMutation({
    mutationFn: () => api.http.post('/downloads', { body: { ref: file.ref } }),
    onError: (error) => notify({ type: 'error', text: messages.errors.download(toFailure(error)) }),
  });
  const save = ({ address }: { address: string }) =>
    Object.assign(document.createElement('a'), { href: address, download: '' }).click();
  return (
    <ResourceRow
      name={file.name}
      file={file}
      progress={isPending ? null : undefined}
      onDownload={() => mutate(undefined, { onSuccess: save })}
      onCancel={reset}
    />
  );
}
