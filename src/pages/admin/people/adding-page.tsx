import { Stack } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { courseChoicesQuery } from '../../../api/admin/announcements';
import { CourseTicks } from '../../../components/admin/people/course-ticks';
import { PageTitle } from '../../../components/common/page-title';
import { adminPaths } from '../../../domain/admin/paths';
import { useRuntime } from '../../../hooks/use-runtime';
import { adminWords } from '../../../messages/admin/frame';
import { Loaded } from '../../shared/loaded';

/** What the class list and the join links share. */

interface AddingPageProps {
  words: { title: string; about: string };
  children: ReactNode;
}

export function AddingPage({ words, children }: AddingPageProps) {
  const back = { label: adminWords.sections.people, to: adminPaths.people };
  return (
    <Stack gap="4" maxWidth="reading">
      <PageTitle title={words.title} description={words.about} backLinks={[back]} />
      {children}
    </Stack>
  );
}

export function Enrolment(props: Omit<ComponentProps<typeof CourseTicks>, 'courses'>) {
  const query = useQuery(courseChoicesQuery(useRuntime().api));
  return <Loaded query={query}>{(courses) => <CourseTicks {...props} courses={courses} />}</Loaded>;
}
