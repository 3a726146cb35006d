import { useSelector } from '@xstate/react';
import type { AttemptEntry, SlotBehaviour } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { CheckBar } from '../../components/attempt/check-bar';
import { AnswerStatus, answerStatus } from '../../domain/answer-status';
import { obstacleToCheck, shownQuestion } from '../../domain/behaviour';
import type { AttemptActor } from '../../machines/attempt.machine';

/** How a slot's Check, Try again or Redo is getting on. */
export function useCommand(actor: AttemptActor, slot: number) {
  const command = useSelector(actor, ({ context }) => context.commands[slot]);
  return {
    busy: useSelector(command, (snapshot) => snapshot?.hasTag('busy') ?? false),
    isUnconfirmed: useSelector(command, (snapshot) => snapshot?.matches('unconfirmed') ?? false),
  };
}

interface QuestionCommandsProps {
  actor: AttemptActor;
  entry: AttemptEntry;
  behaviour: SlotBehaviour;
  answer: Answer | null;
  hasConflict: boolean;
}

export function QuestionCommands(props: QuestionCommandsProps) {
  const { actor, entry, behaviour, answer, hasConflict } = props;
  const { slot } = entry;
  const { actions, step, triesLeft } = behaviour;
  const progress = useCommand(actor, slot);
  const question = shownQuestion(entry);
  const status = answerStatus(question, answer);
  const hasVerdict = question.isGraded && status !== AnswerStatus.unavailable;
  if (actions.length === 0 && !hasVerdict) return null;
  return (
    <CheckBar
      {...progress}
      actions={actions}
      verdict={hasVerdict ? status : undefined}
      triesLeft={triesLeft}
      obstacle={obstacleToCheck(entry, answer, hasConflict)}
      onPress={(action) =>
        actor.send({ type: 'command.requested', request: { slot, action, step, answer } })
      }
    />
  );
}
