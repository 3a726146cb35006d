import { useQuery } from '@tanstack/react-query';
import { Award, EyeOff } from 'lucide-react';
import { useRuntime } from '../../hooks/use-runtime';
import { LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { GradeRows, TotalCard } from '../../components/grades/gradebook';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { gradeWords } from '../../messages/grades';
import { courseLink } from '../shared/course-link';
import { NotLoaded } from '../shared/not-loaded';
import { useIdParam } from '../shared/use-id-param';

export default function GradebookPage() {
  const query = useQuery(useRuntime().api.gradebookQuery(useIdParam()));
  const { data: book } = query;
  if (!book) return <NotLoaded query={query} />;

  const words = gradeWords();
  const { course, isShown, rows, total } = book;
  const isEmpty = rows.length === 0 && !total?.grade;
  return (
    <Page>
      <PageTitle
        title={words.of(book.courseName)}
        backLinks={[{ label: words.allCourses, to: paths.grades }, courseLink(book)]}
      />
      {isEmpty ? (
        <EmptyState icon={isShown ? Award : EyeOff} title={isShown ? words.empty : words.notShown}>
          <LinkButton to={paths.course(course)} variant="outline">
            {messages.course.open}
          </LinkButton>
        </EmptyState>
      ) : (
        <SideLayout side={<TotalCard course={course} total={total} />}>
          <GradeRows rows={rows} />
        </SideLayout>
      )}
    </Page>
  );
}
