import { Stack, Text } from '@chakra-ui/react';
import { CircleCheck } from 'lucide-react';
import { useId } from 'react';
import { GradeChanges, KeyChanges } from '../../../components/admin/grading/regrade-changes';
import { Button, LinkButton } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { CheckField } from '../../../components/common/check-field';
import { EmptyState } from '../../../components/common/empty-state';
import { PageSection } from '../../../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../../../components/common/page-title';
import { gradingPaths } from '../../../domain/admin/grading';
import { adminPaths } from '../../../domain/admin/paths';
import { provideRegrade } from '../../../effects/admin/grading';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { messages } from '../../../messages';
import { gradingWords } from '../../../messages/admin/grading';
import { LoadFailure } from '../../shared/load-failure';
import { useIdParam } from '../../shared/use-id-param';
import { CardsSkeleton } from './grading-column';
import { useGrading } from './use-grading';

export function RegradePage() {
  const id = useIdParam();
  return <Regrade key={id} quizId={id} />;
}

function Regrade({ quizId }: { quizId: string }) {
  const words = gradingWords.regrade;
  const hintId = useId();
  const [snapshot, send] = usePageMachine(provideRegrade(useGrading(), quizId));
  const { preview, reworded, failure, outcome } = snapshot.context;
  if (snapshot.matches('unavailable')) {
    return <LoadFailure error={failure} onRetry={() => send({ type: 'retried' })} />;
  }
  if (!preview) return <PageTitleSkeleton />;

  const { quiz, keys, grades, attempts } = preview;
  const title = (
    <PageTitle
      title={words.title}
      backLinks={[
        { label: gradingWords.results.title, to: adminPaths.results },
        { label: quiz.name, to: gradingPaths.results(quizId) },
      ]}
    />
  );
  if (outcome || keys.length === 0) {
    const told = outcome?.students ? words.studentsTold(outcome.students) : undefined;
    return (
      <>
        {title}
        <div role="status">
          <EmptyState
            icon={CircleCheck}
            title={outcome ? words.done(outcome.attempts) : words.nothing}
            text={told ?? words.upToDate}
          >
            <LinkButton to={gradingPaths.results(quizId)}>{words.toResults}</LinkButton>
          </EmptyState>
        </div>
      </>
    );
  }

  return (
    <>
      {title}
      <PageSection title={words.keys}>
        <KeyChanges keys={keys} />
        {keys.some(({ edit }) => edit === 'reworded') && (
          <div>
            <CheckField
              label={words.reworded}
              describedBy={hintId}
              checked={reworded}
              onChange={(checked) => send({ type: 'scope.changed', reworded: checked })}
            />
            <Text id={hintId} textStyle="note">
              {words.rewordedHint}
            </Text>
          </div>
        )}
      </PageSection>
      <PageSection title={words.grades}>
        {snapshot.matches('previewing') ? <CardsSkeleton /> : <GradeChanges grades={grades} />}
      </PageSection>
      {attempts > 0 && (
        <Stack gap="3">
          {failure && (
            <Callout kind="alert">
              {failure.is('preview_stale')
                ? words.stale
                : words.unsure(messages.errors.reason(failure))}
            </Callout>
          )}
          <Button busy={!snapshot.matches('reviewing')} onClick={() => send({ type: 'confirmed' })}>
            {words.apply(attempts)}
          </Button>
          <Text textStyle="note">{words.told}</Text>
        </Stack>
      )}
    </>
  );
}
