import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '../../hooks/use-runtime';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { Sheet } from '../../components/reading/sheet';
import { useCoursePage } from '../course/use-course-page';
import { courseLink } from '../shared/course-link';
import { NotLoaded } from '../shared/not-loaded';
import { homeLink } from '../shared/trail-links';
import { useIdParam } from '../shared/use-id-param';

/** A page module by itself, for a link from outside its course. */
export default function TextPage() {
  const query = useCoursePage(useIdParam());
  const courseId = query.data?.course;
  const { data: course } = useQuery({
    ...useRuntime().api.courseQuery(courseId ?? ''),
    enabled: courseId !== undefined,
  });
  if (!query.data) return <NotLoaded query={query} width="reading" />;

  const inCourse = course ? [courseLink({ course: course._id, courseName: course.name })] : [];
  return (
    <Page width="reading">
      <PageTitle title={query.data.displayName} backLinks={[homeLink(), ...inCourse]} />
      <Sheet html={query.data.displayContent} />
    </Page>
  );
}
