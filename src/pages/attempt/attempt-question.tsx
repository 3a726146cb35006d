import { useSelector } from '@xstate/react';
import { useCallback, useMemo } from 'react';
import type { AttemptEntry } from '#contract/attempts';
import type { Question } from '#contract/questions';
import type { Reaction } from '#contract/reactions';
import { useStudent } from '../../hooks/use-runtime';
import { useStrikeOuts } from '../../hooks/use-strike-outs';
import { AnswerConflict } from '../../components/question/answer-conflict';
import { InteractionBar } from '../../components/question/interaction-bar';
import { QuestionCard } from '../../components/question/question-card';
import { mergeAnswer } from '../../domain/attempt';
import { saveStateOf, slotKey, type UnsentAnswer } from '../../domain/outbox';
import { isAnswerable, shownAnswer } from '../../domain/slots';
import { memo } from '../../messages/memo';
import { isStalled } from '../../machines/answer-queue.machine';
import type { AttemptActor } from '../../machines/attempt.machine';
import { shownTallies } from '../../machines/reactions.machine';
import { QuestionReview } from './question-review';

interface AttemptQuestionProps {
  actor: AttemptActor;
  attemptId: string;
  entry: AttemptEntry;
  locked: boolean;
  inLongQuiz: boolean;
}

/** It selects its own slot's answer, so a tap draws one card again and no other. */
export const AttemptQuestion = memo(function AttemptQuestion(props: AttemptQuestionProps) {
  const { actor, attemptId, entry, locked, inLongQuiz } = props;
  const { slot, question } = entry;
  const isInformation = question.type === 'description';
  const { answerSync } = useStudent();
  const key = slotKey({ attemptId, slot });
  const unsent = useSelector(answerSync, ({ context }) => context.outbox[key]);
  const confirmed = useSelector(answerSync, ({ context }) => context.confirmed[key]);
  // Only a card with something to send follows the queue, or the first tap would draw them all.
  const queue = useSelector(answerSync, ({ context }) => unsent && context.queues[attemptId]);
  const saveState = useSelector(queue, (sending) => saveStateOf(unsent, isStalled(sending)));
  const strikeOuts = useStrikeOuts(attemptId, question._id);

  return (
    <QuestionCard
      question={question}
      answer={shownAnswer(mergeAnswer(entry, confirmed), unsent)}
      saveState={saveState}
      strikeOuts={strikeOuts}
      locked={locked || !isAnswerable(entry)}
      onChange={(answer) => actor.send({ type: 'answer.changed', slot, answer })}
      footer={
        !isInformation && <Reactions actor={actor} question={question} inLongQuiz={inLongQuiz} />
      }
    >
      {unsent && !locked && saveState === 'conflict' && (
        <Conflict question={question} unsent={unsent} />
      )}
      {question.isGraded && !isInformation && (
        <QuestionReview attemptId={attemptId} question={question} />
      )}
    </QuestionCard>
  );
});

function Conflict({ question, unsent }: { question: Question; unsent: UnsentAnswer }) {
  const { answerSync } = useStudent();
  if (!unsent.conflict) return null;
  return (
    <AnswerConflict
      question={question}
      mine={unsent.answer}
      theirs={unsent.conflict.answer}
      onKeep={(keep) => answerSync.send({ type: 'conflict.resolved', unsent, keep })}
    />
  );
}

type ReactionsProps = Pick<AttemptQuestionProps, 'actor' | 'inLongQuiz'> & { question: Question };

function Reactions({ actor, question, inLongQuiz }: ReactionsProps) {
  const { _id: questionId, interactionProfile: profile } = question;
  const reactions = useSelector(actor, ({ context }) => context.reactions[questionId]);
  const live = useSelector(reactions, (snapshot) => snapshot?.context);
  const tallies = useMemo(() => shownTallies(live ?? { profile, pending: [] }), [live, profile]);
  const react = useCallback(
    (reaction: Reaction) =>
      actor.send({ type: 'reaction.clicked', target: { questionId, profile }, reaction }),
    [actor, questionId, profile],
  );
  return <InteractionBar tallies={tallies} inLongQuiz={inLongQuiz} onReact={react} />;
}
