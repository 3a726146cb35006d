import { useState } from 'react';
import { lazyFrom } from '../../components/question/answers/lazy-area';
import { ReportNote } from '../../components/question/report-note';

const ReasonEditor = lazyFrom(() => import('./reason-editor'))((code) => code.ReasonEditor);

/** Offers to add a reason to a report, which one tap has already made. */
export function ReportFollowUp({ questionId }: { questionId: string }) {
  const [isOpen, setOpen] = useState<boolean>();
  const [hasReason, setHasReason] = useState(false);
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
