import { useSelector } from '@xstate/react';
import type { AttemptEntry, SlotBehaviour } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import { CheckBar } from '../../components/attempt/check-bar';
import { answerStatus } from '../../domain/answer-status';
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
  statusLabel: string | undefined;
}

export function QuestionCommands(props: QuestionCommandsProps) {
  const { actor, entry, behaviour, answer, hasConflict, statusLabel } = props;
  const { slot } = entry;
  const { actions, step, triesLeft } = behaviour;
  const progress = useCommand(actor, slot);
  const question = shownQuestion(entry);
  if (actions.length === 0 && !question.isGraded) return null;
  return (
    <CheckBar
      {...progress}
      actions={actions}
      verdict={question.isGraded ? answerStatus(question, answer) : undefined}
      verdictLabel={statusLabel}
      triesLeft={triesLeft}
      obstacle={obstacleToCheck(entry, answer, hasConflict)}
      onPress={(action) =>
        actor.send({ type: 'command.requested', request: { slot, action, step, answer } })
      }
    />
  );
}
