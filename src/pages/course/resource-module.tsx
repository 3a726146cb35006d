import { useMatch } from 'react-router-dom';
import type { Resource } from '#contract/catalogue';
import { provideDelivery } from '../../effects/delivery';
import { provideDownload } from '../../effects/download';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useConfig, useRuntime } from '../../hooks/use-runtime';
import type { ModuleRowProps } from '../../components/catalogue/module-row';
import { ResourceRow } from '../../components/catalogue/resource-row';
import { isPdf, lecturePath } from '../../domain/files';
import { ConnectTelegramDialog } from './connect-telegram-dialog';

interface ResourceModuleProps {
  resource: Resource;
  name: string;
  descriptionHtml?: string;
  viewed?: boolean;
  standing?: ModuleRowProps['standing'];
  /** The file has arrived, on the device or in the chat. */
  onOpen?: () => void;
  /** For a file that is already in the chat. */
  downloadOnly?: boolean;
}

export function ResourceModule({ resource, onOpen, downloadOnly, ...row }: ResourceModuleProps) {
  const runtime = useRuntime();
  const configured = useConfig()?.messenger;
  const messenger = downloadOnly ? null : configured;
  const [download, send] = usePageMachine(provideDownload(runtime, resource._id, onOpen));
  const [delivery, deliver] = usePageMachine(provideDelivery(runtime, resource._id, onOpen));
  const course = useMatch('/courses/:id')?.params.id;

  return (
    <>
      <ResourceRow
        {...row}
        file={resource.file}
        to={isPdf(resource.file) ? lecturePath(resource._id, course) : undefined}
        progress={download.matches('downloading') ? download.context.progress : undefined}
        sending={delivery.matches('sending')}
        onDownload={() => send({ type: 'requested' })}
        onCancel={() => send({ type: 'cancelled' })}
        onSend={messenger ? () => deliver({ type: 'requested' }) : undefined}
        onCancelSend={
          delivery.matches({ sending: 'slow' }) ? () => deliver({ type: 'cancelled' }) : undefined
        }
      />
      {messenger && delivery.matches('connecting') && (
        <ConnectTelegramDialog
          messenger={messenger}
          onConnected={() => deliver({ type: 'connected' })}
          onCancel={() => deliver({ type: 'cancelled' })}
        />
      )}
    </>
  );
}
