import { useNavigate } from 'react-router-dom';
import type { AttemptSummary } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import { provideStartAttempt } from '../../effects/quiz';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { SecretDialog } from '../../components/common/secret-dialog';
import type { StartMode } from '../../domain/attempt-rows';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { formatDuration } from '../../messages/format';
import { secretField } from './secret-field';

/** Starts an attempt, or continues the `open` one. Draw the returned dialog. */
export function useStartAttempt(quiz: Quiz, open?: AttemptSummary) {
  const navigate = useNavigate();
  const [snapshot, send] = usePageMachine(provideStartAttempt(useRuntime(), quiz._id, navigate));
  const { mode, failure } = snapshot.context;
  const words = messages.quiz;
  const warnings = [
    quiz.timeLimit !== null && words.timerWarning(formatDuration(quiz.timeLimit)),
    quiz.followedRules?.includes('sequential') && words.followedRules.sequential.text,
  ].filter(Boolean);

  function start(wanted: StartMode) {
    // Starting anew would use up an attempt if the open one had ended in the meantime.
    if (open && !quiz.needsPassword && mode !== 'mistakes') void navigate(paths.attempt(open._id));
    else {
      const needsConfirming = !open && (quiz.needsPassword || warnings.length > 0);
      send({ type: 'start.requested', mode: wanted, needsConfirming });
    }
  }

  return {
    start,
    /** The kind of start whose call is under way. */
    busy: snapshot.hasTag('busy') ? mode : undefined,
    dialog: (
      <SecretDialog
        open={snapshot.matches('confirming')}
        title={open ? words.continue : words.startTitle}
        text={open ? undefined : warnings.join(' ')}
        confirmLabel={open ? undefined : words.startConfirm}
        field={quiz.needsPassword || failure ? secretField(words.password, failure) : undefined}
        onConfirm={(password) => send({ type: 'confirmed', password })}
        onCancel={() => send({ type: 'cancelled' })}
      />
    ),
  };
}
