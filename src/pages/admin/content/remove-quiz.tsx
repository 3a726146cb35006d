import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Navigate } from 'react-router-dom';
import type { Draft } from '#contract/content';
import { AppDialog } from '../../../components/common/app-dialog';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { contentPaths } from '../../../domain/admin/content/paths';
import { toFailure } from '../../../domain/failure';
import { refreshAfterWrite } from '../../../effects/admin/content/tools';
import { messages } from '../../../messages';
import { contentWords } from '../../../messages/admin/content';
import { useContent } from './use-content';

export function RemoveQuiz({ draft }: { draft: Draft }) {
  const words = contentWords.publish;
  const tools = useContent();
  const [isAsking, setIsAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () => tools.content.removeQuiz(draft),
    onSuccess: () => refreshAfterWrite(tools),
  });
  if (removal.isSuccess) return <Navigate to={contentPaths.course(draft.course._id)} replace />;
  return (
    <>
      <Button variant="ghost" tone="danger" onClick={() => setIsAsking(true)}>
        <Trash2 aria-hidden />
        {words.remove}
      </Button>
      <AppDialog
        open={isAsking}
        title={words.remove}
        text={words.removeText}
        confirmLabel={contentWords.course.remove}
        busy={removal.isPending}
        onConfirm={() => removal.mutate()}
        onCancel={() => setIsAsking(false)}
      >
        {removal.error && (
          <Callout kind="alert">{messages.errors.reason(toFailure(removal.error))}</Callout>
        )}
      </AppDialog>
    </>
  );
}
