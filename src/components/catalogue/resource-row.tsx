import { CircleStop, Download, Send, X } from 'lucide-react';
import type { Resource } from '#contract/catalogue';
import { messages } from '../../messages';
import { formatFileSize } from '../../messages/format';
import { Button } from '../common/button';
import { ProgressBar } from '../common/progress-bar';
import { Spinner } from '../common/spinner';
import { ModuleRow, type ModuleRowProps } from './module-row';

interface ResourceRowProps {
  name: string;
  file: Resource['file'];
  descriptionHtml?: string;
  viewed?: boolean;
  standing?: ModuleRowProps['standing'];
  /** The reader, for a file that opens in it. Any other is downloaded by a tap on its row. */
  to?: string;
  /** Set while downloading: the share received, or null if the size is unknown. */
  progress?: number | null;
  sending?: boolean;
  onDownload: () => void;
  onCancel: () => void;
  /** Left out on an install without a messenger. */
  onSend?: () => void;
  /** Given once a send has gone on for a while. */
  onCancelSend?: () => void;
}

export function ResourceRow(props: ResourceRowProps) {
  const { name, file, descriptionHtml, viewed, progress, sending, onDownload, onCancel, onSend } =
    props;
  const words = messages.course;
  const isDownloading = progress !== undefined;
  const kind = /\.(\w{1,5})$/.exec(file.name)?.[1]?.toUpperCase() ?? words.moduleTypes.resource;
  const downloadLabel = isDownloading ? words.cancelDownload(name) : words.download(name);
  const sendLabel = props.onCancelSend ? messages.telegram.cancelSend(name) : words.send(name);
  const busyIcon = props.onCancelSend ? (
    <CircleStop aria-hidden />
  ) : (
    <Spinner type="dots" size="1.25rem" />
  );

  return (
    <ModuleRow
      type="resource"
      name={name}
      detail={file.size === null ? kind : words.fileDetail(kind, formatFileSize(file.size))}
      descriptionHtml={descriptionHtml}
      viewed={viewed}
      standing={props.standing}
      to={props.to}
      onOpen={props.to ? undefined : onDownload}
      actions={
        <>
          {onSend && (
            <Button
              variant="ghost"
              size="icon"
              aria-label={sendLabel}
              title={sendLabel}
              aria-busy={sending}
              onClick={sending ? props.onCancelSend : onSend}
            >
              {sending ? busyIcon : <Send aria-hidden />}
            </Button>
          )}
          <Button
            variant="ghost"
            size="icon"
            aria-label={downloadLabel}
            title={downloadLabel}
            onClick={isDownloading ? onCancel : onDownload}
          >
            {isDownloading ? <X aria-hidden /> : <Download aria-hidden />}
          </Button>
        </>
      }
    >
      {isDownloading && <ProgressBar label={words.downloading(name)} value={progress} />}
    </ModuleRow>
  );
}
