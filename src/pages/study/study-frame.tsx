import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { StudyTabs } from '../../components/study/study-tabs';
import { paths } from '../../domain/paths';
import { studyPaths } from '../../domain/study/filter';
import { planPaths } from '../../domain/study/plan-paths';
import { studyWords } from '../../messages/study';

export function StudyFrame({ children }: { children: ReactNode }) {
  const { tabs: labels, title, about } = studyWords;
  const tabs = [
    { label: labels.questions, to: studyPaths.questions },
    { label: labels.plans, to: planPaths.plans },
    { label: labels.mocks, to: paths.mocks },
    { label: labels.progress, to: studyPaths.progress },
  ];
  return (
    <Page width="reading">
      <Stack gap="3">
        <PageTitle title={title} description={about} />
        <StudyTabs tabs={tabs} currentPath={useLocation().pathname} />
      </Stack>
      {children}
    </Page>
  );
}
