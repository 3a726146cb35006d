import { useQuery } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import type { AttemptSummary } from '#contract/attempts';
import type { Quiz } from '#contract/quizzes';
import { provideStartAttempt } from '../effects/quiz';
import { usePageMachine } from '../hooks/use-page-actor';
import { useRuntime } from '../hooks/use-runtime';
import { EmptyState } from '../components/common/empty-state';
import { Page, PageSection } from '../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../components/common/page-title';
import { SecretDialog } from '../components/common/secret-dialog';
import { AttemptsTable, AttemptsTableSkeleton } from '../components/quiz/attempts-table';
import { QuizActions } from '../components/quiz/quiz-actions';
import { QuizRules } from '../components/quiz/quiz-rules';
import { RichText } from '../components/rich-text/rich-text';
import {
  explainRefusal,
  hasMistakesToRetry,
  highestGrade,
  isFinished,
  msToRecheck,
  type StartMode,
} from '../domain/attempt-rows';
import { paths } from '../domain/paths';
import { messages } from '../messages';
import { formatDuration, formatGrade } from '../messages/format';
import { slotsOf } from '../theme/classes';
import { LoadFailure } from './shared/load-failure';
import { RefusedAnswers } from './shared/refused-answers';
import { secretField } from './shared/secret-field';
import { trailLinks } from './shared/trail-links';
import { useHideFromStudy } from './shared/use-hide-from-study';
import { useIdParam } from './shared/use-id-param';

export default function QuizPage() {
  const id = useIdParam();
  const { api } = useRuntime();
  const {
    data: quiz,
    dataUpdatedAt,
    error,
    refetch,
  } = useQuery({
    ...api.quizQuery(id),
    refetchInterval: ({ state }) => state.data !== undefined && msToRecheck(state.data, Date.now()),
  });
  const attempts = useQuery(api.attemptsQuery(id));
  const refused = <RefusedAnswers belongs={({ quizId }) => quizId === id} />;

  if (!quiz && error) {
    return (
      <Page width="reading">
        {refused}
        <LoadFailure error={error} onRetry={() => Promise.all([refetch(), attempts.refetch()])} />
      </Page>
    );
  }
  return (
    <Page width="reading">
      {quiz ? (
        <PageTitle
          title={quiz.displayName}
          description={quiz.displayIntro && <RichText html={quiz.displayIntro} />}
          backLinks={[
            ...trailLinks(quiz.trail, 1),
            { label: quiz.courseName, to: paths.course(quiz.course) },
          ]}
        />
      ) : (
        <PageTitleSkeleton />
      )}
      {refused}
      {quiz && <QuizRules quiz={quiz} />}
      {quiz && attempts.data ? (
        <>
          <Start quiz={quiz} attempts={attempts.data} askedAt={dataUpdatedAt} />
          <History quiz={quiz} attempts={attempts.data} />
        </>
      ) : attempts.error ? (
        <LoadFailure size="inline" error={attempts.error} onRetry={attempts.refetch} />
      ) : (
        <AttemptsTableSkeleton />
      )}
    </Page>
  );
}

interface QuizState {
  quiz: Quiz;
  attempts: AttemptSummary[];
}

function Start({ quiz, attempts, askedAt }: QuizState & { askedAt: number }) {
  const navigate = useNavigate();
  const [snapshot, send] = usePageMachine(provideStartAttempt(useRuntime(), quiz._id, navigate));
  const { mode, failure } = snapshot.context;
  const open = attempts.find((attempt) => !isFinished(attempt));
  useHideFromStudy(quiz._id, open !== undefined);
  const words = messages.quiz;

  function start(wanted: StartMode) {
    // Starting anew would use up an attempt if the open one had ended in the meantime.
    if (open && !quiz.needsPassword && mode !== 'mistakes') void navigate(paths.attempt(open._id));
    else {
      const needsConfirming = !open && (quiz.needsPassword || quiz.timeLimit !== null);
      send({ type: 'start.requested', mode: wanted, needsConfirming });
    }
  }

  return (
    <>
      <QuizActions
        quiz={quiz}
        refusal={explainRefusal(quiz, attempts.length, askedAt)}
        hasOpenAttempt={open !== undefined}
        hasMistakes={hasMistakesToRetry(attempts, quiz.grades)}
        busy={snapshot.hasTag('busy') ? mode : undefined}
        onStart={start}
      />
      {open && <AttemptAhead id={open._id} />}
      <SecretDialog
        open={snapshot.matches('confirming')}
        title={open ? words.continue : words.startTitle}
        text={
          quiz.timeLimit !== null && !open
            ? words.timerWarning(formatDuration(quiz.timeLimit))
            : undefined
        }
        confirmLabel={open ? undefined : words.startConfirm}
        field={quiz.needsPassword || failure ? secretField(words.password, failure) : undefined}
        onConfirm={(password) => send({ type: 'confirmed', password })}
        onCancel={() => send({ type: 'cancelled' })}
      />
    </>
  );
}

/** Brings the device's copy into memory, so that Continue shows it at once. It makes no call. */
function AttemptAhead({ id }: { id: string }) {
  useQuery({ ...useRuntime().api.attemptQuery(id), enabled: false, notifyOnChangeProps: [] });
  return null;
}

function History({ quiz: { grades, decimals }, attempts }: QuizState) {
  const words = messages.quiz;
  if (attempts.length === 0)
    return <EmptyState icon={ClipboardList} title={words.neverAttempted} />;
  const highest = highestGrade(attempts);
  return (
    <PageSection title={words.summary}>
      <AttemptsTable attempts={attempts} maxGrade={grades} decimals={decimals} />
      {highest !== null && (
        <p className={slotsOf('text').strong}>
          {words.highest(formatGrade(highest, decimals), formatGrade(grades, decimals))}
        </p>
      )}
    </PageSection>
  );
}
