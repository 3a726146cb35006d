import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '../hooks/use-runtime';
import { Page, PageSection } from '../components/common/page';
import { PageTitle, PageTitleSkeleton } from '../components/common/page-title';
import { RichText } from '../components/rich-text/rich-text';
import { messages } from '../messages';
import { CategoryCards, CourseCards } from './shared/card-lists';
import { LoadFailure } from './shared/load-failure';
import { homeLink, trailLinks } from './shared/trail-links';
import { useCoursesAhead } from './shared/use-courses-ahead';
import { useIdParam } from './shared/use-id-param';

export default function CategoryPage() {
  const id = useIdParam();
  const { api } = useRuntime();
  const { data: category, error, refetch } = useQuery(api.categoryQuery(id));
  const children = useQuery(api.categoriesQuery(id));
  const courses = useQuery(api.coursesQuery(id));
  useCoursesAhead(courses.data);
  const words = messages.catalogue;

  if (!category && error) {
    const retry = () => Promise.all([refetch(), children.refetch(), courses.refetch()]);
    return <LoadFailure error={error} onRetry={retry} missingTitle={words.missingCategory} />;
  }

  const sections = [
    <PageSection key="categories" title={words.categories}>
      <CategoryCards query={children} />
    </PageSection>,
    <PageSection key="courses" title={words.courses}>
      <CourseCards query={courses} />
    </PageSection>,
  ];
  // On a phone, an empty section would push what there is off the first screen.
  const hasOnlyCourses = category?.children.length === 0 && category.courses.length > 0;

  return (
    <Page>
      {category ? (
        <PageTitle
          title={category.displayName}
          description={
            category.displayDescription && <RichText html={category.displayDescription} />
          }
          backLinks={[homeLink(), ...trailLinks(category.trail, 1)]}
        />
      ) : (
        <PageTitleSkeleton />
      )}
      {hasOnlyCourses ? sections.reverse() : sections}
    </Page>
  );
}
