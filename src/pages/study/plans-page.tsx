import { Box, Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Plus, Target } from 'lucide-react';
import { useState } from 'react';
import type { Plan } from '#contract/plans';
import { AppDialog } from '../../components/common/app-dialog';
import { LinkButton } from '../../components/common/button';
import { Callout } from '../../components/common/callout';
import { EmptyState } from '../../components/common/empty-state';
import { Placeholder } from '../../components/common/placeholder';
import { PlanCard } from '../../components/study/plan-card';
import { coveredQuizzes } from '../../domain/study/coverage';
import { planPaths } from '../../domain/study/plan-paths';
import { localTimeZone } from '../../domain/time-zone';
import { formatDate } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { LoadFailure } from '../shared/load-failure';
import { StudyFrame } from './study-frame';
import { useChangeLoad } from './use-change-load';
import { useImport } from './use-import';
import { usePlans } from './use-plans';
import { useStudy } from './use-study';

export function PlansPage() {
  const words = studyWords.plans;
  const { status } = useImport();
  const { plans, readAt, error, refetch } = usePlans();
  const add = (variant: 'solid' | 'subtle') => (
    <LinkButton to={planPaths.newPlan} variant={variant}>
      <Plus aria-hidden />
      {words.add}
    </LinkButton>
  );

  function content() {
    if (error && !plans) return <LoadFailure size="inline" error={error} onRetry={refetch} />;
    if (!plans) {
      return <Placeholder height="18rem" width="100%" />;
    }
    if (plans.length === 0) {
      return (
        <EmptyState icon={Target} title={words.empty} text={words.emptyText}>
          {add('solid')}
        </EmptyState>
      );
    }
    const [ahead, past] = [
      plans.filter((one) => one.forecast),
      plans.filter((one) => !one.forecast),
    ];
    return (
      <>
        {error && <Callout>{words.asOf(formatDate(readAt))}</Callout>}
        {[...ahead, ...past.reverse()].map((plan) => (
          <OnePlan key={plan._id} plan={plan} isStale={error !== null} />
        ))}
        <Box alignSelf={{ md: 'flex-start' }} display="grid">
          {add('subtle')}
        </Box>
      </>
    );
  }

  return (
    <StudyFrame>
      <Stack gap="3">
        {content()}
        {status}
      </Stack>
    </StudyFrame>
  );
}

function OnePlan({ plan, isStale }: { plan: Plan; isStale: boolean }) {
  const words = studyWords.plans;
  const { study } = useStudy();
  const { _id, name, date, coverage } = plan;
  const outline = useQuery(study.outlineQuery('plan'));
  const [isAsking, setAsking] = useState(false);
  const remove = useChangeLoad(study.deletePlan, words.failed);
  const raise = useChangeLoad(
    (dailyLimit: number) =>
      study.savePlan(_id, { name, date, coverage, dailyLimit }, localTimeZone()),
    words.failed,
  );
  return (
    <>
      <PlanCard
        plan={plan}
        isStale={isStale}
        quizzes={outline.isLoadingError ? 'unknown' : coveredQuizzes(outline.data ?? [], coverage)}
        onRaise={raise.mutate}
        onDelete={() => setAsking(true)}
      />
      <AppDialog
        open={isAsking}
        title={words.deleteTitle(name)}
        text={words.deleteText}
        confirmLabel={words.delete}
        busy={remove.isPending}
        onConfirm={() => remove.mutate(_id, { onSuccess: () => setAsking(false) })}
        onCancel={() => setAsking(false)}
      />
    </>
  );
}
