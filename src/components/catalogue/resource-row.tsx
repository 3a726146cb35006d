import { Download, Send, X } from 'lucide-react';
import type { Resource } from '#contract/catalogue';
import { messages } from '../../messages';
import { formatFileSize } from '../../messages/format';
import { classesOf, lookOf } from '../../theme/system';
import { ProgressBar } from '../common/progress-bar';
import { Spinner } from '../common/spinner';
import { ModuleRow } from './module-row';

const classes = classesOf({
  action: { ...lookOf('button', { variant: 'ghost' }), paddingInline: 0, paddingBlock: 0 },
});

interface ResourceRowProps {
  name: string;
  file: Resource['file'];
  descriptionHtml?: string;
  viewed?: boolean;
  /** Set while downloading: the share received, or null if the size is unknown. */
  progress?: number | null;
  sending?: boolean;
  onDownload: () => void;
  onCancel: () => void;
  /** Left out on an install without a messenger. */
  onSend?: () => void;
}

export function ResourceRow(props: ResourceRowProps) {
  const { name, file, descriptionHtml, viewed, progress, sending, onDownload, onCancel, onSend } =
    props;
  const words = messages.course;
  const isDownloading = progress !== undefined;
  const kind = /\.(\w{1,5})$/.exec(file.name)?.[1]?.toUpperCase() ?? words.moduleTypes.resource;
  const downloadLabel = isDownloading ? words.cancelDownload(name) : words.download(name);

  return (
    <ModuleRow
      type="resource"
      name={name}
      detail={file.size === null ? kind : words.fileDetail(kind, formatFileSize(file.size))}
      descriptionHtml={descriptionHtml}
      viewed={viewed}
      onOpen={onDownload}
      actions={
        <>
          {onSend && (
            <button
              type="button"
              className={classes.action}
              aria-label={words.send(name)}
              title={words.send(name)}
              aria-busy={sending}
              onClick={sending ? undefined : onSend}
            >
              {sending ? <Spinner type="dots" size="1.25rem" /> : <Send aria-hidden />}
            </button>
          )}
          <button
            type="button"
            className={classes.action}
            aria-label={downloadLabel}
            title={downloadLabel}
            onClick={isDownloading ? onCancel : onDownload}
          >
            {isDownloading ? <X aria-hidden /> : <Download aria-hidden />}
          </button>
        </>
      }
    >
      {isDownloading && <ProgressBar label={words.downloading(name)} value={progress} />}
    </ModuleRow>
  );
}
