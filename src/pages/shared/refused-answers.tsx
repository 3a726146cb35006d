import { shallowEqual, useSelector } from '@xstate/react';
import { useStudent } from '../../hooks/use-runtime';
import { UnrecordedAnswers } from '../../components/attempt/unrecorded-answers';
import type { UnsentAnswer } from '../../domain/outbox';

/** The answers, among those that `belongs` picks, that the platform did not take. */
export function RefusedAnswers({ belongs }: { belongs: (unsent: UnsentAnswer) => boolean }) {
  const { answerSync } = useStudent();
  const refused = useSelector(
    answerSync,
    ({ context }) =>
      Object.values(context.outbox)
        .filter((unsent) => unsent.isRefused && belongs(unsent))
        .sort((a, b) => a.slot - b.slot),
    shallowEqual,
  );
  const dismiss = () => answerSync.send({ type: 'refusals.dismissed', refused });
  return <UnrecordedAnswers answers={refused} onDismiss={dismiss} />;
}
