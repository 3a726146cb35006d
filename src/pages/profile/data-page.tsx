import { Box, Stack, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { FileJson, Layers } from 'lucide-react';
import { useState } from 'react';
import type { StudyExport } from '#contract/exports';
import type { StudyFilter } from '#contract/study';
import { obtainExport } from '../../effects/study/own-data';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { ActionCard } from '../../components/study/action-card';
import { QuestionFilters } from '../../components/study/question-filters';
import { paths } from '../../domain/paths';
import { coursesOf } from '../../domain/study/progress';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { studyWords } from '../../messages/study';
import { ThemeProvider } from '../../theme/theme-provider';
import { DownloadButton } from '../shared/download-button';
import { DeleteAccount } from './delete-account';
import { useImport } from '../study/use-import';
import { useStudy } from '../study/use-study';

export default function DataPage() {
  const words = studyWords.data;
  const tools = useStudy();
  const { status } = useImport();
  const { topics = [] } = useQuery(tools.study.overviewQuery()).data ?? {};
  const [filter, setFilter] = useState<StudyFilter>({});
  const download = (label: string, wanted: StudyExport) => (
    <DownloadButton variant="subtle" obtain={obtainExport(tools, wanted)}>
      {label}
    </DownloadButton>
  );

  return (
    <ThemeProvider>
      <Page width="reading">
        <PageTitle
          title={profileWords().data}
          backLinks={[{ label: messages.nav.profile, to: paths.profile }]}
        />
        <Stack gap="4">
          <ActionCard
            icon={Layers}
            title={words.anki}
            form={
              <>
                <QuestionFilters
                  filter={filter}
                  courses={coursesOf(topics)}
                  hasSearch={false}
                  onChange={setFilter}
                />
                <Box alignSelf={{ md: 'flex-end' }} display="grid">
                  {download(words.ankiAction, { type: 'anki', filter })}
                </Box>
              </>
            }
          >
            <Text textStyle="note">{words.ankiText}</Text>
          </ActionCard>
          <ActionCard
            icon={FileJson}
            title={words.download}
            action={download(words.downloadAction, { type: 'data' })}
          >
            <Text textStyle="note">{words.downloadText}</Text>
          </ActionCard>
          <DeleteAccount />
          {status}
        </Stack>
      </Page>
    </ThemeProvider>
  );
}
