import { useSelector } from '@xstate/react';
import { useRuntime } from '../../hooks/use-runtime';
import { AppDialog } from '../../components/common/app-dialog';
import { messages } from '../../messages';
import { nameAmong } from '../../messages/names';

export default function DeleteUserDialog() {
  const { session } = useRuntime();
  const isOpen = useSelector(session, (snapshot) =>
    snapshot.matches({ signedOut: 'confirmingDelete' }),
  );
  const user = useSelector(session, ({ context }) => context.toDelete);
  const saved = useSelector(session, ({ context }) => context.saved);
  const words = messages.login;
  return (
    <AppDialog
      open={isOpen}
      title={words.deleteTitle}
      text={words.deleteText(user ? nameAmong(user, saved) : '')}
      confirmLabel={words.deleteConfirm}
      onConfirm={() => session.send({ type: 'confirmed' })}
      onCancel={() => session.send({ type: 'cancelled' })}
    />
  );
}
