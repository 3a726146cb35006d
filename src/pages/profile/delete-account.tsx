import { Text } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useConfig, useRuntime, useStudent } from '../../hooks/use-runtime';
import { Button } from '../../components/common/button';
import { SecretDialog } from '../../components/common/secret-dialog';
import { ActionCard } from '../../components/study/action-card';
import { toFailure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { useStudy } from '../study/use-study';

export function DeleteAccount() {
  const words = studyWords.data;
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { _id, username } = useStudent().user;
  // Until the platform is known, the graver warning stands.
  const warning = words.deleteText[useConfig()?.platform ?? 'campus'];
  const [isAsking, setAsking] = useState(false);
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: useStudy().study.deleteAccount,
    onSuccess() {
      runtime.session.send({ type: 'account.deleted', userId: _id });
      void navigate(paths.login, { replace: true });
      runtime.notify({ type: 'success', text: words.deleted });
    },
  });

  return (
    <ActionCard
      icon={Trash2}
      tone="danger"
      title={words.delete}
      action={
        <Button variant="outline" tone="danger" onClick={() => setAsking(true)}>
          {words.deleteAction}
        </Button>
      }
    >
      <Text textStyle="note">{warning}</Text>
      <SecretDialog
        open={isAsking}
        title={words.delete}
        text={warning}
        confirmLabel={words.deleteAction}
        busy={isPending}
        field={{
          label: words.confirmName(username),
          error: error ? messages.errors.reason(toFailure(error)) : undefined,
        }}
        onConfirm={(typed = '') => mutate(typed)}
        onCancel={() => {
          setAsking(false);
          reset();
        }}
      />
    </ActionCard>
  );
}
