import { useSelector } from '@xstate/react';
import { memo, useCallback, useMemo } from 'react';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer, Question } from '#contract/questions';
import type { Reaction } from '#contract/reactions';
import { useStudent } from '../../app/use-runtime';
import { ConflictPanel } from '../../components/question/conflict-panel';
import { InteractionBar } from '../../components/question/interaction-bar';
import { QuestionCard } from '../../components/question/question-card';
import { answerHtml } from '../../domain/choices';
import type { SaveState, UnsentAnswer } from '../../domain/outbox';
import { shownAnswer } from '../../domain/slots';
import type { AttemptActor } from '../../machines/attempt.machine';
import { shownTallies } from '../../machines/reactions.machine';
import { QuestionReview } from './question-review';
import { useGivenAnswer } from './use-given-answer';

interface AttemptQuestionProps {
  actor: AttemptActor;
  attemptId: string;
  entry: AttemptEntry;
  unsent: UnsentAnswer | undefined;
  saveState: SaveState;
  locked: boolean;
  inLongQuiz: boolean;
}

/** Each prop belongs to this slot alone, so a tap draws one card again and no other. */
export const AttemptQuestion = memo(function AttemptQuestion(props: AttemptQuestionProps) {
  const { actor, attemptId, entry, unsent, saveState, locked, inLongQuiz } = props;
  const { slot, question } = entry;
  const isInformation = question.type === 'description';
  const [given, showGiven] = useGivenAnswer(entry, unsent);

  function change(answer: Answer) {
    if (actor.getSnapshot().hasTag('answering')) showGiven(answer);
    actor.send({ type: 'answer.changed', slot, answer });
  }

  return (
    <QuestionCard
      question={question}
      answer={given ?? shownAnswer(entry, unsent)}
      saveState={given && saveState === 'saved' ? 'saving' : saveState}
      locked={locked}
      onChange={change}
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
    <ConflictPanel
      answers={{ mine: unsent.answerHtml, theirs: answerHtml(question, unsent.conflict.answer) }}
      onKeep={(keep) => answerSync.send({ type: 'conflict.settled', unsent, keep })}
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
