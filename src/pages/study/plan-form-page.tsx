import { Box, chakra } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { MAX_DAILY_LIMIT } from '#contract/plan-rules';
import type { Plan, PlanDraft, PlanTerms } from '#contract/plans';
import { TitledPanel } from '../../components/common/titled-panel';
import { newWriteId } from '../../effects/submit';
import { useNow } from '../../components/common/use-now';
import { Button } from '../../components/common/button';
import { Page } from '../../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../../components/common/page-title';
import { CountField } from '../../components/study/count-field';
import { ExamFields } from '../../components/study/exam-fields';
import { PlanPace } from '../../components/study/plan-pace';
import { startOfDay } from '../../domain/days';
import { examsIn, readPlanFields, termsOf, writePlanFields } from '../../domain/study/plan-form';
import { planPaths } from '../../domain/study/plan-paths';
import { localTimeZone } from '../../domain/time-zone';
import { studyWords } from '../../messages/study';
import { LoadFailure, Missing } from '../shared/load-failure';
import { useIdParam } from '../shared/use-id-param';
import { OutlinePicker } from './outline-picker';
import { useChangeLoad } from './use-change-load';
import { useFormInAddress } from './use-form-in-address';
import { useImport } from './use-import';
import { useStudy } from './use-study';

const AGENDA_DAYS = 180;

export function NewPlanPage() {
  const [id] = useState(newWriteId);
  // A plan's limit stands in for the student's own, so it starts from that.
  const { data, isFetched } = useQuery(useStudy().study.dueQuery(localTimeZone()));
  return isFetched ? <PlanForm id={id} usualLimit={data?.dailyLimit} /> : <Loading />;
}

export function EditPlanPage() {
  const id = useIdParam();
  const { data, error, refetch } = useQuery(useStudy().study.plansQuery(localTimeZone()));
  const plan = data?.find(({ _id }) => _id === id);
  if (plan) return <PlanForm key={id} id={id} plan={plan} />;
  if (error) return <LoadFailure error={error} onRetry={refetch} />;
  if (data) return <Missing title={studyWords.plans.missing} />;
  return <Loading />;
}

function Loading() {
  return (
    <Page width="reading">
      <PageTitleSkeleton />
    </Page>
  );
}

function PlanForm({ id, plan, usualLimit }: { id: string; plan?: Plan; usualLimit?: number }) {
  const words = studyWords.planForm;
  const { study, queryClient } = useStudy();
  const navigate = useNavigate();
  const now = useNow();
  const { status } = useImport();
  const [fields, setFields] = useFormInAddress(
    (params) => readPlanFields(params, plan, usualLimit),
    writePlanFields,
  );
  const [isChecked, setChecked] = useState(false);
  const outline = useQuery(study.outlineQuery('plan'));
  const agenda = useQuery(study.examDatesQuery(startOfDay(now), startOfDay(now, AGENDA_DAYS)));
  const terms = termsOf(fields, now);
  const save = useChangeLoad(async (draft: PlanDraft) => {
    await study.savePlan(id, draft, localTimeZone());
    // The list from before must not show first, as if saving had failed.
    await queryClient.query(study.plansQuery(localTimeZone())).catch(() => undefined);
  }, studyWords.plans.failed);
  const showSaved = () => void navigate(planPaths.plans, { replace: true });

  function submit(form: HTMLElement) {
    const name = fields.name.replace(/\p{Cc}/gu, ' ').trim();
    flushSync(() => setChecked(true));
    if (terms && name) save.mutate({ ...terms, name }, { onSuccess: showSaved });
    else form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  return (
    <Page width="reading">
      <PageTitle
        title={plan ? words.editTitle : studyWords.plans.add}
        backLinks={[{ label: studyWords.tabs.plans, to: planPaths.plans }]}
      />
      <chakra.form
        noValidate
        display="flex"
        flexDirection="column"
        gap="3"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <TitledPanel role="group" density="snug" title={words.exam}>
          <ExamFields
            fields={fields}
            exams={examsIn(agenda.data?.items ?? [], now)}
            now={now}
            isChecked={isChecked}
            onChange={setFields}
          />
        </TitledPanel>
        <TitledPanel role="group" density="snug" title={words.covers}>
          <OutlinePicker
            outline={outline}
            coverage={fields.coverage}
            onChange={(coverage) => setFields({ ...fields, coverage })}
          />
        </TitledPanel>
        <TitledPanel role="group" density="snug" title={words.load}>
          <CountField
            label={studyWords.limit.field}
            value={fields.limit}
            most={MAX_DAILY_LIMIT}
            onChange={(limit) => setFields({ ...fields, limit })}
          />
          {terms && (
            <Preview
              id={id}
              terms={terms}
              onRaise={(limit) => setFields({ ...fields, limit: String(limit) })}
            />
          )}
        </TitledPanel>
        <Box alignSelf={{ md: 'flex-end' }} display="grid">
          <Button type="submit" busy={save.isPending}>
            {words.save}
          </Button>
        </Box>
      </chakra.form>
      {status}
    </Page>
  );
}

interface PreviewProps {
  id: string;
  terms: PlanTerms;
  onRaise: (dailyLimit: number) => void;
}

function Preview({ id, terms, onRaise }: PreviewProps) {
  const query = useStudy().study.previewQuery(id, terms, localTimeZone());
  const { data, isPlaceholderData } = useQuery({ ...query, placeholderData: keepPreviousData });
  return (
    <Box aria-live="polite" aria-busy={isPlaceholderData}>
      {data && <PlanPace forecast={data} dailyLimit={terms.dailyLimit} onRaise={onRaise} />}
    </Box>
  );
}
