import { Stack } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { Report, ReportClosing } from '#contract/reports';
import { ReportCard } from '../../../components/admin/grading/report-card';
import { Callout } from '../../../components/common/callout';
import { EmptyState } from '../../../components/common/empty-state';
import { PageTitle } from '../../../components/common/page-title';
import { Segmented } from '../../../components/common/segmented';
import { useErrorNotice } from '../../../hooks/use-error-notice';
import { gradingWords } from '../../../messages/admin/grading';
import { Loaded } from '../../shared/loaded';
import { CardsSkeleton, GradingColumn } from './grading-column';
import { useGrading, useView } from './use-grading';
import { useSettledTaps } from './use-settled-taps';

export default function ReportsPage() {
  const words = gradingWords.reports;
  const [state, setState] = useView('show', ['open', 'closed']);
  const query = useQuery(useGrading().grading.reportsQuery(state));
  const { list, onRemoved } = useSettledTaps();
  return (
    <GradingColumn>
      <PageTitle title={words.title} description={words.about} />
      <Segmented label={words.show} options={words.states} value={state} onChange={setState} />
      <Loaded query={query} placeholder={<CardsSkeleton />}>
        {(data) => (
          <Stack gap="3" {...list}>
            {data.withheld > 0 && <Callout>{words.withheld(data.withheld)}</Callout>}
            {data.reports.length + data.withheld === 0 && (
              <EmptyState icon={CircleCheck} title={words.none[state]} />
            )}
            {data.reports.map((report) => (
              <Reported key={report._id} report={report} onClosed={onRemoved} />
            ))}
          </Stack>
        )}
      </Loaded>
    </GradingColumn>
  );
}

function Reported({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const { grading, queryClient, notify } = useGrading();
  const { mutate, variables, isPending } = useMutation({
    mutationFn: (outcome: ReportClosing['outcome']) =>
      grading.closeReports(report._id, { outcome, upTo: report.latestAt }),
    onSuccess(_, outcome) {
      notify({ type: 'success', text: gradingWords.reports.closed[outcome], topic: 'report' });
      // Not asked for again: on Moodle that costs calls for every reported quiz.
      queryClient.setQueryData(
        grading.reportsQuery('open').queryKey,
        (was) => was && { ...was, reports: was.reports.filter(({ _id }) => _id !== report._id) },
      );
      onClosed();
    },
    onError: useErrorNotice(gradingWords.notSaved),
  });
  return (
    <ReportCard report={report} closingAs={isPending ? variables : undefined} onClose={mutate} />
  );
}
