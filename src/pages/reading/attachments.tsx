import type { Attachment } from '#contract/reading';
import { provideFileDownload } from '../../effects/file-download';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { ResourceRow } from '../../components/catalogue/resource-row';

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
  const runtime = useRuntime();
  // Nothing depends on an attachment's arrival, so the browser fetches it by itself.
  const [download, send] = usePageMachine(
    provideFileDownload(runtime, (signal) =>
      runtime.api.downloadAddress({ ref: file.ref }, signal),
    ),
  );
  return (
    <ResourceRow
      name={file.name}
      file={file}
      progress={download.matches('downloading') ? null : undefined}
      onDownload={() => send({ type: 'requested' })}
      onCancel={() => send({ type: 'cancelled' })}
    />
  );
}
