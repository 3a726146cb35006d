import type { Attachment } from '#contract/reading';
import { provideAttachmentDownload } from '../../effects/download';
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
  const [download, send] = usePageMachine(provideAttachmentDownload(useRuntime(), file.ref));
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
