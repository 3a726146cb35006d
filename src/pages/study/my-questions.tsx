import { Flex, Text } from '@chakra-ui/react';
import { keepPreviousData, useQueries, useQuery } from '@tanstack/react-query';
import { BookOpen, Play, SearchX } from 'lucide-react';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { STUDY_PAGE_SIZE } from '#contract/constants';
import type { QuestionPage, StudyFilter } from '#contract/study';
import { Button, LinkButton } from '../../components/common/button';
import { Callout } from '../../components/common/callout';
import { EmptyState } from '../../components/common/empty-state';
import { PageSection } from '../../components/common/page';
import { QuestionFilters } from '../../components/study/question-filters';
import { QuestionRows, QuestionRowsSkeleton } from '../../components/study/question-rows';
import { Select } from '../../components/study/select';
import { paths } from '../../domain/paths';
import { readFilter, studyPaths, toParams } from '../../domain/study/filter';
import { PRACTICE_COUNTS, USUAL_PRACTICE_COUNT } from '../../domain/study/practice';
import type { CourseTally } from '../../domain/study/progress';
import { pageQuery } from '../../effects/study/offline-reads';
import { studyWords } from '../../messages/study';
import { LoadFailure } from '../shared/load-failure';
import { useStudy } from './use-study';

const SEARCH_PAUSE_MS = 150;

/** `draft` follows each key. `filter`, which is in the address, follows once typing pauses. */
function useFilter() {
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState<StudyFilter>();
  const apply = useEffectEvent((wanted: StudyFilter) =>
    setParams(toParams(wanted), { replace: true }),
  );
  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => apply(typed), SEARCH_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const filter = readFilter(params);
  // Once the address has caught up it leads again, as when a link clears the filter.
  if (typed && toParams(readFilter(toParams(typed))).toString() === toParams(filter).toString()) {
    setTyped(undefined);
  }
  return { filter, draft: typed ?? filter, setDraft: setTyped };
}

interface MyQuestionsProps {
  courses: Pick<CourseTally, 'course' | 'courseName'>[];
  isImporting: boolean;
}

export function MyQuestions({ courses, isImporting }: MyQuestionsProps) {
  const words = studyWords.list;
  const { filter, draft, setDraft } = useFilter();
  const firstPage = pageQuery(useStudy(), filter, 0);
  const { data, error, refetch } = useQuery({ ...firstPage, placeholderData: keepPreviousData });
  const isFiltered = [filter, draft].some((one) => Object.values(one).some(Boolean));
  const isWaiting = data?.total === 0 && !isFiltered && isImporting;

  function results() {
    if (error) return <LoadFailure size="inline" error={error} onRetry={refetch} />;
    if (!data || isWaiting) return <QuestionRowsSkeleton />;
    if (data.total > 0) return <Results filter={filter} firstPage={data} />;
    return isFiltered ? (
      <EmptyState icon={SearchX} title={words.noMatch}>
        <Button variant="outline" onClick={() => setDraft({})}>
          {words.clear}
        </Button>
      </EmptyState>
    ) : (
      <EmptyState icon={BookOpen} title={words.empty} text={words.emptyText}>
        <LinkButton to={paths.categories}>{words.browse}</LinkButton>
      </EmptyState>
    );
  }

  return (
    <PageSection title={words.title}>
      <QuestionFilters filter={draft} courses={courses} onChange={setDraft} />
      {data?.isFromDevice && <Callout>{studyWords.savedOnly}</Callout>}
      {results()}
    </PageSection>
  );
}

function Results({ filter, firstPage }: { filter: StudyFilter; firstPage: QuestionPage }) {
  const words = studyWords.list;
  const tools = useStudy();
  const [count, setCount] = useState(USUAL_PRACTICE_COUNT);
  const [[from, to], setPages] = useState<[number, number]>([0, 0]);
  const onRange = useCallback((first: number, last: number) => {
    const [from, to] = [pageOf(first), pageOf(last)];
    setPages((was) => (was[0] === from && was[1] === to ? was : [from, to]));
  }, []);
  const pages = useQueries({
    queries: [...new Set([from, to])].map((page) => pageQuery(tools, filter, page)),
  });
  const rowAt = (index: number) =>
    (pageOf(index) === 0 ? firstPage : pages[pageOf(index) - from]?.data)?.rows[
      index % STUDY_PAGE_SIZE
    ];

  return (
    <>
      <Flex align="center" gap="2" marginTop="1">
        <Text role="status" flex="1" color="fg.muted">
          {studyWords.questions(firstPage.total)}
        </Text>
        <Select
          label={words.count}
          options={PRACTICE_COUNTS.map(String).map((value) => [value, value])}
          value={String(count)}
          onChange={(value) => setCount(Number(value))}
        />
        <LinkButton to={studyPaths.practice(filter, count)} variant="subtle">
          <Play aria-hidden />
          {words.practise}
        </LinkButton>
      </Flex>
      <QuestionRows
        total={firstPage.total}
        rowAt={rowAt}
        linkTo={(id) => studyPaths.question(id, filter)}
        onRange={onRange}
      />
    </>
  );
}

function pageOf(index: number): number {
  return Math.floor(index / STUDY_PAGE_SIZE);
}
