import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import { isMadeOfChoices, readAnswer } from '#contract/answers';
import type { Answer, GradedQuestion } from '#contract/questions';
import { provideExplanation } from '../../effects/explanation';
import { useRuntime } from '../../hooks/use-runtime';
import {
  ExplanationPanel,
  type ExplanationState,
} from '../../components/question/explanation-panel';
import { KeyPanel } from '../../components/question/key-panel';
import type { explanationMachine } from '../../machines/explanation.machine';
import { messages } from '../../messages';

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
  const isAsked = snapshot !== undefined;
  const isMissed = question.verdict === 'incorrect' || question.verdict === 'partial';
  const given = readAnswer(question.type, question);

  function ask(answer?: Answer) {
    const machine = provideExplanation(runtime, { attemptId, questionId: question._id });
    const asking = actor ?? createActor(machine, { inspect: runtime.inspect }).start();
    asking.send({ type: 'asked', answer });
    setActor(asking);
  }

  const topic = snapshot?.context.answer ? 'mistake' : 'key';
  const state = snapshot && stateOf(snapshot);
  const failure = snapshot?.context.failure;
  return (
    <KeyPanel
      question={question}
      asked={isAsked && state !== 'failed' && state !== 'stopped' ? topic : undefined}
      onAsk={() => ask()}
      onAskAboutMistake={isMissed && isMadeOfChoices(given) ? () => ask(given) : undefined}
      explanation={
        isAsked && (
          <ExplanationPanel
            topic={topic}
            state={state}
            content={snapshot.context.content}
            failure={failure && messages.errors.explanation(failure)}
            onStop={() => actor?.send({ type: 'stopped' })}
            onRetry={() => ask(snapshot.context.answer)}
          />
        )
      }
    />
  );
}

function stateOf({ value }: SnapshotFrom<typeof explanationMachine>): ExplanationState {
  if (typeof value === 'object') return value.writing === 'slow' ? 'slow' : 'writing';
  return value === 'idle' ? 'writing' : value;
}
