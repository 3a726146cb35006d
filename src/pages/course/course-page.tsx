import { useQuery } from '@tanstack/react-query';
import { useNow } from '../../components/common/use-now';
import { useReportView } from '../../hooks/use-report-view';
import { useRuntime } from '../../hooks/use-runtime';
import { CourseSectionsSkeleton } from '../../components/catalogue/course-section';
import { Button } from '../../components/common/button';
import { Page } from '../../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { CourseSummary } from '../../components/course/course-summary';
import { Description } from '../../components/course/description';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';
import { SaveForOffline } from '../offline/save-for-offline';
import { LoadFailure } from '../shared/load-failure';
import { homeLink, trailLinks } from '../shared/trail-links';
import { useNoteCourseOpened } from '../shared/use-courses-ahead';
import { useIdParam } from '../shared/use-id-param';
import { CourseContent } from './course-content';
import { CourseIndex } from './course-index';
import { useEnrolment } from './use-enrolment';
import { useStanding } from './use-standing';

export default function CoursePage() {
  const id = useIdParam();
  const { api } = useRuntime();
  const now = useNow();
  const { data: course, error, refetch } = useQuery(api.courseQuery(id));
  const sections = useQuery(api.sectionsQuery(id));
  const { standing, standings, onTick, retry } = useStanding(id);
  // A failure behind the device's copy is nothing to report.
  const enrolment = useEnrolment(id, sections.data ? null : sections.error);
  useNoteCourseOpened(id);
  // A visit clears the marks of what is new, so it counts only if they were there to be seen.
  useReportView({ type: 'course', id }, Boolean(sections.data && standing));
  const isWaitingToEnrol = sections.error !== null && toFailure(sections.error).isShutOut;

  function content() {
    if (sections.data) {
      return (
        <CourseContent sections={sections.data} standings={standings} now={now} onTick={onTick} />
      );
    }
    if (!sections.error || isWaitingToEnrol) return <CourseSectionsSkeleton />;
    return <LoadFailure size="inline" error={sections.error} onRetry={sections.refetch} />;
  }

  const side = sections.data && (
    <>
      <CourseSummary
        courseId={id}
        standing={standing}
        isGuest={course?.guestAccess}
        now={now}
        onRetry={retry}
      >
        {course?.guestAccess && course.enrollable && (
          <Button size="sm" onClick={enrolment.askAsGuest}>
            {messages.enrol.confirm}
          </Button>
        )}
        <SaveForOffline courseId={id} />
      </CourseSummary>
      <CourseIndex sections={sections.data} standings={standings} />
    </>
  );

  return (
    <>
      {!course && error ? (
        <LoadFailure error={error} onRetry={() => Promise.all([refetch(), sections.refetch()])} />
      ) : (
        <Page>
          {course ? (
            <PageTitle
              title={course.name}
              description={course.summary && <Description html={course.summary} />}
              backLinks={[homeLink(), ...trailLinks(course.trail, 2)].slice(-2)}
            />
          ) : (
            <PageTitleSkeleton />
          )}
          <SideLayout side={side}>{content()}</SideLayout>
        </Page>
      )}
      {enrolment.dialog}
    </>
  );
}
