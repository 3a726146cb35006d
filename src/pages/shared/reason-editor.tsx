import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { reasonCalls } from '../../api/report-reasons';
import { ReasonForm } from '../../components/question/reason-form';
import { toFailure } from '../../domain/failure';
import { useRuntime } from '../../hooks/use-runtime';
import { messages } from '../../messages';
import { reasonWords } from '../../messages/report-reason';

interface ReasonEditorProps {
  questionId: string;
  /** With the reason that the server now holds. */
  onClose: (reason: string) => void;
}

export function ReasonEditor({ questionId, onClose }: ReasonEditorProps) {
  const { reasonQuery, sendReason } = reasonCalls(useRuntime().api, questionId);
  const saved = useQuery(reasonQuery()).data?.reason ?? '';
  const [typed, setTyped] = useState<string>();
  const { mutate, isPending, error } = useMutation({
    mutationFn: sendReason,
    onSuccess: (_, reason) => onClose(reason),
  });
  return (
    <ReasonForm
      value={typed ?? saved}
      busy={isPending}
      error={error ? reasonWords().failed(messages.errors.reason(toFailure(error))) : undefined}
      onChange={setTyped}
      // An untouched box may be empty only because the saved reason has not arrived.
      onSend={() => (typed === undefined ? onClose(saved) : mutate(typed.trim()))}
      onCancel={() => onClose(saved)}
    />
  );
}
