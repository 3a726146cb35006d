import { useState } from 'react';
import { lazyFrom } from '../../components/question/answers/lazy-area';
import { ReportNote } from '../../components/question/report-note';

const ReasonEditor = lazyFrom(() => import('./reason-editor'))((code) => code.ReasonEditor);

interface ReportFollowUpProps {
  questionId: string;
  /** As the server last said. */
  hadReason?: boolean;
}

/** Offers to add a reason to a report, which one tap has already made. */
export function ReportFollowUp({ questionId, hadReason = false }: ReportFollowUpProps) {
  const [isOpen, setOpen] = useState<boolean>();
  const [hasReason = hadReason, setHasReason] = useState<boolean>();
  function close(reason: string) {
    setHasReason(reason !== '');
    setOpen(false);
  }
  return (
    <ReportNote hasReason={hasReason} takesFocus={isOpen === false} onExplain={() => setOpen(true)}>
      {isOpen && <ReasonEditor questionId={questionId} onClose={close} />}
    </ReportNote>
  );
}
