import { useQuery } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import type { Quiz } from '#contract/quizzes';
import { useRuntime } from '../hooks/use-runtime';
import { EmptyState } from '../components/common/empty-state';
import { Page, PageSection } from '../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../components/common/page-title';
import { AttemptsTable, AttemptsTableSkeleton } from '../components/quiz/attempts-table';
import { FollowedRules } from '../components/quiz/followed-rules';
import { QuizActions } from '../components/quiz/quiz-actions';
import { QuizRules } from '../components/quiz/quiz-rules';
import { RichText } from '../components/rich-text/rich-text';
import {
  explainRefusal,
  hasMistakesToRetry,
  highestGrade,
  isFinished,
  msToRecheck,
  type ListedAttempt,
} from '../domain/attempt-rows';
import { paths } from '../domain/paths';
import { messages } from '../messages';
import { formatGrade } from '../messages/format';
import { slotsOf } from '../theme/classes';
import { LoadFailure } from './shared/load-failure';
import { RefusedAnswers } from './shared/refused-answers';
import { trailLinks } from './shared/trail-links';
import { useHideFromStudy } from './shared/use-hide-from-study';
import { useIdParam } from './shared/use-id-param';
import { useQuizAttempts } from './shared/use-quiz-attempts';
import { useStartAttempt } from './shared/use-start-attempt';
import { usePagesAhead } from './shell/pages-ahead';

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
  const attempts = useQuizAttempts(id);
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
      {quiz?.unsupportedRules.length === 0 && <FollowedRules rules={quiz.followedRules ?? []} />}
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
  attempts: ListedAttempt[];
}

function Start({ quiz, attempts, askedAt }: QuizState & { askedAt: number }) {
  const open = attempts.find((attempt) => !isFinished(attempt));
  const { start, busy, dialog } = useStartAttempt(quiz, open);
  useHideFromStudy(quiz._id, open !== undefined);
  return (
    <>
      <QuizActions
        quiz={quiz}
        refusal={explainRefusal(quiz, attempts.length, askedAt)}
        open={open}
        hasMistakes={hasMistakesToRetry(attempts, quiz.grades)}
        busy={busy}
        onStart={start}
      />
      {open && !quiz.needsPassword && <AttemptAhead id={open._id} />}
      {dialog}
    </>
  );
}

/** Draws the device's copy ahead, so that Continue shows it at once. It makes no call. */
function AttemptAhead({ id }: { id: string }) {
  const { data } = useQuery({ ...useRuntime().api.attemptQuery(id), enabled: false });
  usePagesAhead(data ? [paths.attempt(id)] : []);
  return null;
}

function History({ quiz, attempts }: QuizState) {
  const words = messages.quiz;
  const { decimals } = quiz;
  const grades = attempts[0]?.maxGrade ?? quiz.grades;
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
