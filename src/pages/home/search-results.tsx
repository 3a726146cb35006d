import { useInfiniteQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { MyCourse } from '#contract/week';
import { useRuntime } from '../../hooks/use-runtime';
import { CardGrid, CardGridSkeleton } from '../../components/catalogue/catalogue-card';
import { CourseCard } from '../../components/catalogue/course-card';
import { Button } from '../../components/common/button';
import { CourseTiles } from '../../components/home/course-tiles';
import { FailureLine, HomeSection, QuietLine } from '../../components/home/home-section';
import { matchCourses } from '../../domain/course-search';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';

interface SearchResultsProps {
  typed: string;
  /** What the server is asked for. */
  settled: string;
  own: MyCourse[];
}

/** The student's own courses are found on the device at once, and the rest by the server. */
export function SearchResults({ typed, settled, own }: SearchResultsProps) {
  const { api } = useRuntime();
  const results = useInfiniteQuery({
    queryKey: ['courses', { search: settled }],
    queryFn: ({ pageParam, signal }) => api.searchCourses(settled, pageParam, signal),
    initialPageParam: 0,
    getNextPageParam: ({ total, courses }, pages) =>
      courses.length > 0 && pages.flatMap((page) => page.courses).length < total
        ? pages.length
        : null,
    enabled: settled !== '',
  });
  const words = homeWords().search;
  const mine = matchCourses(own, typed);
  const others = results.data?.pages
    .flatMap(({ courses }) => courses)
    .filter((course) => !mine.some(({ _id }) => _id === course._id));

  function found() {
    if (typed !== settled || results.isPending) return <CardGridSkeleton count={2} />;
    const showMore = () => results.fetchNextPage();
    return (
      <>
        {others?.length === 0 && !results.hasNextPage && (
          <QuietLine icon={SearchX} text={mine.length > 0 ? words.noOthers : words.none} />
        )}
        <CardGrid>
          {others?.map((course) => (
            <CourseCard key={course._id} course={course} />
          ))}
        </CardGrid>
        {results.isError ? (
          <FailureLine
            text={messages.errors.reason(toFailure(results.error))}
            busy={results.isFetching}
            onRetry={results.isFetchNextPageError ? showMore : results.refetch}
          />
        ) : (
          results.hasNextPage && (
            <Button
              variant="outline"
              className={slotsOf('homeLayout').toggle}
              busy={results.isFetchingNextPage}
              onClick={() => void showMore()}
            >
              {words.more}
            </Button>
          )
        )}
      </>
    );
  }

  return (
    <>
      {mine.length > 0 && (
        <HomeSection title={homeWords().courses.title}>
          <CourseTiles courses={mine} />
        </HomeSection>
      )}
      <HomeSection title={mine.length > 0 ? words.others : messages.catalogue.courses}>
        {found()}
      </HomeSection>
    </>
  );
}
