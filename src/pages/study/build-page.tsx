import { Grid, Stack, Text } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { MAX_MOCK_MINUTES } from '#contract/mock-rules';
import { LinkButton } from '../../components/common/button';
import { Callout } from '../../components/common/callout';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { Segmented } from '../../components/common/segmented';
import { submitWith } from '../../components/common/submit-with';
import { TitledPanel } from '../../components/common/titled-panel';
import { CountField } from '../../components/study/count-field';
import { SessionBar } from '../../components/study/session-bar';
import { StatusPicker } from '../../components/study/status-picker';
import { paths } from '../../domain/paths';
import { withQuestions } from '../../domain/study/coverage';
import { studyPaths } from '../../domain/study/filter';
import { planPaths } from '../../domain/study/plan-paths';
import { countOf, outlineOf } from '../../domain/study/saved';
import {
  readSessionFields,
  sessionOf,
  writeSessionFields,
  type SessionFields,
} from '../../domain/study/session-form';
import { orSaved } from '../../effects/study/offline-reads';
import { studyWords } from '../../messages/study';
import { OutlinePicker } from './outline-picker';
import { useFormInAddress } from './use-form-in-address';
import { useImport } from './use-import';
import { useStartMock } from './use-start-mock';
import { useStudy } from './use-study';

export function BuildPage() {
  const words = studyWords.build;
  const tools = useStudy();
  const { study } = tools;
  const navigate = useNavigate();
  const mock = useStartMock();
  const { isBusy, status } = useImport();
  const [fields, setFields] = useFormInAddress(readSessionFields, writeSessionFields);
  const change = (changes: Partial<SessionFields>) => setFields({ ...fields, ...changes });
  const { scope, mode } = fields;
  const outline = useQuery({
    ...orSaved(tools, study.outlineQuery('session'), outlineOf),
    select: withQuestions,
  });
  const counted = useQuery({
    ...orSaved(tools, study.countQuery(scope), (all) => countOf(all, scope)),
    placeholderData: keepPreviousData,
  });
  const { most, count, asked, minutes, typedMinutes } = sessionOf(fields, counted.data?.total);

  function start() {
    if (!count) return;
    if (mode === 'practice') void navigate(planPaths.practice(scope, count));
    // The minutes on the form are for the questions that match, which may be fewer than were asked.
    else if (minutes) mock.start({ scope, count: asked, minutes });
  }

  const form = (
    <Stack as="form" gap="3" onSubmit={submitWith(start)}>
      {counted.data?.isFromDevice && <Callout>{studyWords.savedOnly}</Callout>}
      <TitledPanel role="group" density="snug" title={words.from}>
        <OutlinePicker
          outline={outline}
          coverage={scope}
          onChange={(coverage) => change({ scope: { ...scope, ...coverage } })}
        />
      </TitledPanel>
      <TitledPanel role="group" density="snug" title={words.only}>
        <StatusPicker
          only={scope.only ?? []}
          counts={counted.data?.byStatus}
          onChange={(only) => change({ scope: { ...scope, only } })}
        />
      </TitledPanel>
      <TitledPanel role="group" density="snug" title={words.how}>
        <Segmented
          label={words.how}
          options={words.modes}
          value={mode}
          onChange={(chosen) => change({ mode: chosen })}
        />
        <Text textStyle="note">{words.modeHints[mode]}</Text>
        <Grid templateColumns="1fr 1fr" alignItems="start" gap="3">
          <CountField
            label={words.size}
            value={fields.size}
            most={most}
            onChange={(size) => change({ size })}
          />
          {mode === 'mock' && (
            <CountField
              label={words.minutes}
              value={typedMinutes}
              most={MAX_MOCK_MINUTES}
              onChange={(typed) => change({ minutes: typed })}
            />
          )}
        </Grid>
      </TitledPanel>
      <SessionBar
        matching={counted.isError ? 'unknown' : (counted.data?.total ?? 'counting')}
        size={mode === 'mock' && !minutes ? undefined : count}
        mode={mode}
        minutes={mode === 'mock' ? minutes : undefined}
        busy={mock.busy}
      />
    </Stack>
  );

  const { empty, emptyText } = studyWords.practice;
  return (
    <Page width="reading">
      <PageTitle
        title={words.title}
        description={words.about}
        backLinks={[{ label: studyWords.title, to: studyPaths.questions }]}
      />
      {outline.data?.length === 0 && !isBusy ? (
        <EmptyState icon={BookOpen} title={empty} text={emptyText}>
          <LinkButton to={paths.categories}>{studyWords.list.browse}</LinkButton>
        </EmptyState>
      ) : (
        form
      )}
      {status}
    </Page>
  );
}
