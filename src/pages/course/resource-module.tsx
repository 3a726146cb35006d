import { useMutation } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import type { Resource } from '#contract/catalogue';
import { provideDownload } from '../../effects/download';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useConfig, useRuntime } from '../../hooks/use-runtime';
import type { ModuleRowProps } from '../../components/catalogue/module-row';
import { ResourceRow } from '../../components/catalogue/resource-row';
import { toFailure } from '../../domain/failure';
import { isPdf, lecturePath } from '../../domain/files';
import { messages } from '../../messages';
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
  const { api, notify } = runtime;
  const configured = useConfig()?.messenger;
  const messenger = downloadOnly ? null : configured;
  const [download, send] = usePageMachine(provideDownload(runtime, resource._id, onOpen));
  const course = useMatch('/courses/:id')?.params.id;

  const delivery = useMutation({
    mutationFn: () => api.sendResource(resource._id),
    onMutate: () => notify({ text: messages.course.sending }),
    onSuccess(text) {
      onOpen?.();
      notify({ type: 'success', text: messages.course.sent(text) });
    },
    onError: (error) => notify({ type: 'error', text: messages.errors.sendFile(toFailure(error)) }),
  });

  return (
    <>
      <ResourceRow
        {...row}
        file={resource.file}
        to={isPdf(resource.file) ? lecturePath(resource._id, course) : undefined}
        progress={download.matches('downloading') ? download.context.progress : undefined}
        sending={delivery.isPending}
        onDownload={() => send({ type: 'requested' })}
        onCancel={() => send({ type: 'cancelled' })}
        onSend={messenger ? () => delivery.mutate() : undefined}
      />
      {messenger && toFailure(delivery.error).is('telegram_not_linked') && (
        <ConnectTelegramDialog
          messenger={messenger}
          onConnected={delivery.mutate}
          onCancel={delivery.reset}
        />
      )}
    </>
  );
}
