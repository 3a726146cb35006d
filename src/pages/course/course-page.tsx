import { useQuery } from '@tanstack/react-query';
import { BookOpen } from 'lucide-react';
import { useRuntime } from '../../hooks/use-runtime';
import { CourseSections, CourseSectionsSkeleton } from '../../components/catalogue/course-section';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../../components/common/page-title';
import { RichText } from '../../components/rich-text/rich-text';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';
import { LoadFailure } from '../shared/load-failure';
import { homeLink, trailLinks } from '../shared/trail-links';
import { useNoteCourseOpened } from '../shared/use-courses-ahead';
import { useIdParam } from '../shared/use-id-param';
import { CourseContent } from './course-content';
import { Enrolment } from './enrolment';

export default function CoursePage() {
  const id = useIdParam();
  const { api } = useRuntime();
  const { data: course, error, refetch } = useQuery(api.courseQuery(id));
  const sections = useQuery(api.sectionsQuery(id));
  useNoteCourseOpened(id);
  const isWaitingToEnrol = sections.error !== null && toFailure(sections.error).isShutOut;

  function content() {
    if (sections.data?.length === 0) {
      return <EmptyState icon={BookOpen} title={messages.course.noSections} />;
    }
    if (sections.data) return <CourseContent sections={sections.data} />;
    if (!sections.error || isWaitingToEnrol) return <CourseSectionsSkeleton />;
    return <LoadFailure size="inline" error={sections.error} onRetry={sections.refetch} />;
  }

  return (
    <>
      {!course && error ? (
        <LoadFailure error={error} onRetry={() => Promise.all([refetch(), sections.refetch()])} />
      ) : (
        <Page width="reading">
          {course ? (
            <PageTitle
              title={course.name}
              description={course.summary && <RichText html={course.summary} />}
              backLinks={[homeLink(), ...trailLinks(course.trail, 2)].slice(-2)}
            />
          ) : (
            <PageTitleSkeleton />
          )}
          <CourseSections>{content()}</CourseSections>
        </Page>
      )}
      <Enrolment courseId={id} sectionsError={sections.error} />
    </>
  );
}
