import { useState } from 'react';
import { AppDialog, type AppDialogProps } from './app-dialog';
import { FormField, Input } from './form-field';
import { VERBATIM } from './verbatim';

interface SecretDialogProps extends Omit<AppDialogProps, 'onConfirm' | 'children'> {
  /** Left out when no secret is needed, which makes this a plain confirmation. */
  field?: { label: string; hint?: string; error?: string };
  onConfirm: (secret: string | undefined) => void;
}

/** A confirmation that may also ask for what a teacher hands out: a quiz password, an enrolment key. */
export function SecretDialog({ field, onConfirm, ...dialog }: SecretDialogProps) {
  const [secret, setSecret] = useState('');
  return (
    <AppDialog {...dialog} onConfirm={() => onConfirm(field ? secret : undefined)}>
      {field && (
        <FormField {...field} required>
          <Input
            {...VERBATIM}
            autoFocus
            value={secret}
            onChange={({ target }) => setSecret(target.value)}
          />
        </FormField>
      )}
    </AppDialog>
  );
}
