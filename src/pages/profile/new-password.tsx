import { fromPromise } from 'xstate';
import { usePageMachine } from '../../hooks/use-page-actor';
import { PasswordForm } from '../../components/profile/password-form';
import type { PasswordDraft } from '../../domain/password';
import { passwordMachine } from '../../machines/password.machine';
import { messages } from '../../messages';

interface NewPasswordProps {
  username?: string;
  save: (draft: PasswordDraft) => Promise<unknown>;
  onSaved: () => void;
}

/** The form and its machine, for a change and for a reset. */
export function NewPassword({ username, save, onSaved }: NewPasswordProps) {
  const [snapshot, send] = usePageMachine(
    passwordMachine.provide({
      actors: { save: fromPromise(({ input }) => save(input)) },
      actions: { afterSaving: onSaved },
    }),
  );
  const { fault, failure } = snapshot.context;
  return (
    <PasswordForm
      username={username}
      fault={fault}
      failure={failure && messages.errors.reason(failure)}
      busy={snapshot.matches('saving')}
      onSubmit={(credentials) => send({ type: 'submitted', credentials })}
    />
  );
}
