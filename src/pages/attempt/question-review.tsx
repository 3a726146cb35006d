import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { createActor, type Actor } from 'xstate';
import type { GradedQuestion } from '#contract/questions';
import { provideExplanation } from '../../effects/explanation';
import { useRuntime } from '../../hooks/use-runtime';
import { ExplanationPanel } from '../../components/question/explanation-panel';
import { KeyPanel } from '../../components/question/key-panel';
import type { explanationMachine } from '../../machines/explanation.machine';
import { language } from '../../messages';

interface QuestionReviewProps {
  attemptId: string;
  question: GradedQuestion;
}

export function QuestionReview({ attemptId, question }: QuestionReviewProps) {
  const runtime = useRuntime();
  // Made on first use: most questions of a long review are never asked about.
  const [actor, setActor] = useState<Actor<typeof explanationMachine>>();
  useEffect(() => () => void actor?.stop(), [actor]);
  const snapshot = useSelector(actor, (whole) => whole);
  const isAsked = snapshot !== undefined && !snapshot.matches('idle');

  function ask() {
    const request = { attemptId, questionId: question._id, language };
    const asking =
      actor ??
      createActor(provideExplanation(runtime, request), { inspect: runtime.inspect }).start();
    asking.send({ type: 'asked' });
    setActor(asking);
  }

  return (
    <KeyPanel
      question={question}
      asked={isAsked}
      onAsk={ask}
      explanation={
        isAsked && (
          <ExplanationPanel
            content={snapshot.context.content}
            streaming={snapshot.matches('streaming')}
          />
        )
      }
    />
  );
}
