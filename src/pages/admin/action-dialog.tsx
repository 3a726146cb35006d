import type { ReactNode } from 'react';
import { AppDialog } from '../../components/common/app-dialog';
import { Callout } from '../../components/common/callout';
import type { AdminAction } from '../../domain/admin/actions';
import { provideAdminAction } from '../../effects/admin/admin-action';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { messages } from '../../messages';

export function useAdminAction() {
  const [snapshot, send] = usePageMachine(provideAdminAction(useRuntime()));
  return { snapshot, send, request: (action: AdminAction) => send({ type: 'requested', action }) };
}

interface ActionDialogProps {
  of: ReturnType<typeof useAdminAction>;
  title: string;
  text: string;
  confirmLabel: string;
  children?: ReactNode;
}

/** Asks before a change, and says why it failed. */
export function ActionDialog({ of: { snapshot, send }, children, ...words }: ActionDialogProps) {
  const { failure } = snapshot.context;
  const isDone = snapshot.matches('showingPassword');
  return (
    <AppDialog
      {...words}
      open={snapshot.hasTag('asking') || isDone}
      busy={snapshot.matches('acting')}
      cancelLabel={isDone ? messages.close : undefined}
      onConfirm={isDone ? undefined : () => send({ type: 'confirmed' })}
      onCancel={() => send({ type: 'closed' })}
    >
      {children}
      {failure && <Callout kind="alert">{messages.errors.reason(failure)}</Callout>}
    </AppDialog>
  );
}
