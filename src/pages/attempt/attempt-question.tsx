import { useSelector } from '@xstate/react';
import { useCallback, useMemo } from 'react';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer, Question } from '#contract/questions';
import type { Reaction } from '#contract/reactions';
import { useStudent } from '../../hooks/use-runtime';
import { useStrikeOuts } from '../../hooks/use-strike-outs';
import { CertaintyPicker } from '../../components/attempt/certainty-picker';
import { CheckNotes } from '../../components/attempt/check-notes';
import { AnswerConflict } from '../../components/question/answer-conflict';
import { lazyFrom } from '../../components/question/answers/lazy-area';
import { InteractionBar } from '../../components/question/interaction-bar';
import { KeyPanel } from '../../components/question/key-panel';
import { QuestionCard } from '../../components/question/question-card';
import { AnswerStatus, answerStatus } from '../../domain/answer-status';
import { shownQuestion, standingOf } from '../../domain/behaviour';
import { saveStateOf, slotKey, type UnsentAnswer } from '../../domain/outbox';
import { isAnswerable, shownSlot } from '../../domain/slots';
import { messages } from '../../messages';
import { memo } from '../../messages/memo';
import { isStalled } from '../../machines/answer-queue.machine';
import type { AttemptActor } from '../../machines/attempt.machine';
import { shownTallies } from '../../machines/reactions.machine';
import { ReportFollowUp } from '../shared/report-follow-up';
import { QuestionCommands, useCommand } from './question-commands';
import { QuestionReview } from './question-review';

const EssayFiles = lazyFrom(() => import('./essay-files'))((code) => code.EssayFiles);

interface AttemptQuestionProps {
  actor: AttemptActor;
  attemptId: string;
  entry: AttemptEntry;
  isOpen: boolean;
  locked: boolean;
  inLongQuiz: boolean;
}

/** It selects its own slot's answer, so a tap draws one card again and no other. */
export const AttemptQuestion = memo(function AttemptQuestion(props: AttemptQuestionProps) {
  const { actor, attemptId, entry: read, isOpen, locked, inLongQuiz } = props;
  const { slot } = read;
  const isInformation = read.question.type === 'description';
  const { answerSync } = useStudent();
  const key = slotKey({ attemptId, slot });
  const unsent = useSelector(answerSync, ({ context }) => context.outbox[key]);
  const confirmed = useSelector(answerSync, ({ context }) => context.confirmed[key]);
  // Only a card with something to send follows the queue, or the first tap would draw them all.
  const queue = useSelector(answerSync, ({ context }) => unsent && context.queues[attemptId]);
  const saveState = useSelector(queue, (sending) => saveStateOf(unsent, isStalled(sending)));
  const strikeOuts = useStrikeOuts(attemptId, read.question._id);
  const { entry, answer } = shownSlot(read, confirmed, unsent);
  const { behaviour } = entry;
  const question = shownQuestion(entry);
  const { busy } = useCommand(actor, slot);
  const isFixed = locked || busy || !isAnswerable(entry);
  const hasConflict = !locked && saveState === 'conflict';
  const change = (given: Answer, certainty = answer?.certainty) =>
    actor.send({
      type: 'answer.changed',
      slot,
      answer: certainty ? { ...given, certainty } : given,
    });
  const isUnmarked = isOpen && answerStatus(question, answer) === AnswerStatus.unavailable;
  const statusLabel = isUnmarked
    ? messages.attempt.behaviour[standingOf(entry) ?? 'checked']
    : undefined;

  return (
    <QuestionCard
      question={question}
      answer={answer}
      saveState={saveState}
      strikeOuts={strikeOuts}
      locked={isFixed}
      reopened={behaviour?.lastCheck !== undefined}
      keepsAnswer={behaviour?.keepsAnswer}
      statusLabel={statusLabel}
      onChange={change}
      footer={
        !isInformation && <Reactions actor={actor} question={question} inLongQuiz={inLongQuiz} />
      }
    >
      {question.payload?.richessay?.files && (
        <EssayFiles
          {...{ attemptId, slot, answer, saveState }}
          rules={question.payload.richessay.files}
          saved={shownSlot(read, confirmed, undefined).answer}
          locked={isFixed}
          onChange={change}
        />
      )}
      {behaviour?.asksCertainty && answer && (
        <CertaintyPicker
          value={answer.certainty}
          locked={isFixed}
          onChange={(certainty) => change(answer, certainty)}
        />
      )}
      {unsent && hasConflict && <Conflict question={read.question} unsent={unsent} />}
      {question.isGraded &&
        !isInformation &&
        (isOpen ? (
          <KeyPanel question={question} />
        ) : (
          <QuestionReview attemptId={attemptId} question={question} />
        ))}
      {behaviour && <CheckNotes {...behaviour} isEarlier={!question.isGraded} />}
      {behaviour && isOpen && !locked && (
        <QuestionCommands {...{ actor, entry, behaviour, answer, hasConflict, statusLabel }} />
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
  return (
    <>
      <InteractionBar tallies={tallies} inLongQuiz={inLongQuiz} onReact={react} />
      {tallies.reported.byMe && (
        <ReportFollowUp questionId={questionId} hadReason={tallies.reported.hasReason} />
      )}
    </>
  );
}
