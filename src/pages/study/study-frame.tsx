import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useStudent } from '../../hooks/use-runtime';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { StudyTabs } from '../../components/study/study-tabs';
import { paths } from '../../domain/paths';
import { studyPaths } from '../../domain/study/filter';
import { isAdmin } from '../../domain/users';
import { studyWords } from '../../messages/study';

export function StudyFrame({ children }: { children: ReactNode }) {
  const { tabs: labels, title, about } = studyWords;
  const own = ['questions', 'progress'] as const;
  const tabs = own.map((tab) => ({ label: labels[tab], to: studyPaths[tab] }));
  if (isAdmin(useStudent().user)) tabs.push({ label: labels.reports, to: paths.reports });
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
