import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { CalendarCheck, Megaphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AgendaItem, Home, HomePart, MyCourse, OpenAttempt } from '#contract/week';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { Button } from '../../components/common/button';
import { AgendaList } from '../../components/home/agenda-list';
import { ContinueCards } from '../../components/home/continue-cards';
import { CourseTiles } from '../../components/home/course-tiles';
import {
  FailureLine,
  HomeSection,
  QuietLine,
  RowsSkeleton,
} from '../../components/home/home-section';
import { NewsList } from '../../components/home/news-list';
import { Shortcuts } from '../../components/home/shortcuts';
import { sortDeadlines } from '../../domain/agenda';
import { paths } from '../../domain/paths';
import { localTimeZone } from '../../domain/time-zone';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { NotUpdated } from './not-updated';

const SHOWN_ATTEMPTS = 2;
const SHOWN_NEWS = 3;

const classes = slotsOf('homeLayout');

/** The parts of the first screen. Each shows what it has, whatever became of the others. */
export function Week({ query, now }: { query: UseQueryResult<Home>; now: number }) {
  const { data: home, isLoadingError, isFetching, refetch } = query;
  const words = homeWords();
  const failureLine = (text: string) => (
    <FailureLine text={text} busy={isFetching} onRetry={refetch} />
  );
  const failureOf = ({ items, error }: Home[HomePart]) =>
    error && !query.isError && failureLine(items ? words.notUpdated : words.partNotLoaded);
  const deadlines = sortDeadlines(home?.deadlines.items ?? [], now);
  const news = home?.announcements.items?.filter(({ isNew }) => isNew).slice(0, SHOWN_NEWS);
  const courses = home?.courses.items;
  // "No new announcements" would be untrue under an administrator's.
  const isNewsAbove =
    news?.length === 0 && home?.notices?.some(({ content }) => content.type === 'announcement');

  if (isLoadingError) {
    return (
      <div className={classes.columns}>
        {failureLine(words.notLoaded)}
        <StudyAndGrades />
      </div>
    );
  }
  return (
    <>
      <NotUpdated query={query} />
      <div className={classes.columns}>
        <div className={classes.column}>
          <Attempts attempts={home?.attempts.items ?? []} now={now} />
          {home?.attempts.error && !query.isError && failureLine(words.attempts.notLoaded)}
          <HomeSection title={words.deadlines.title} aside={words.deadlines.all} to={paths.agenda}>
            {home ? failureOf(home.deadlines) : <RowsSkeleton count={3} />}
            {home?.deadlines.items && <Deadlines {...deadlines} now={now} />}
          </HomeSection>
        </div>
        <div className={classes.column}>
          {!isNewsAbove && (
            <HomeSection title={words.news.title} aside={words.news.seeAll} to={paths.news}>
              {home ? failureOf(home.announcements) : <RowsSkeleton count={1} />}
              {news?.length === 0 && <QuietLine icon={Megaphone} text={words.news.noneNew} />}
              {news?.[0] && <NewsList threads={news} now={now} />}
            </HomeSection>
          )}
          <StudyAndGrades />
        </div>
      </div>
      {home && courses?.length !== 0 && (
        <HomeSection title={words.courses.title}>
          {failureOf(home.courses)}
          {courses && <Courses courses={courses} deadlines={deadlines.all} />}
        </HomeSection>
      )}
    </>
  );
}

interface UnfoldingProps<Item> {
  first: Item[];
  all: Item[];
  more?: (count: number) => string;
  fewer?: string;
  children: (shown: Item[]) => ReactNode;
}

/** Shows the first of a list, and all of it on request. */
function Unfolding<Item>({ first, all, more, fewer, children }: UnfoldingProps<Item>) {
  const [isOpen, setOpen] = useState(false);
  const { showMore, showFewer } = homeWords();
  const rest = all.length - first.length;
  return (
    <>
      {children(isOpen ? all : first)}
      {rest > 0 && (
        <Button
          variant="ghost"
          size="sm"
          className={classes.toggle}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? (fewer ?? showFewer) : (more ?? showMore)(rest)}
        </Button>
      )}
    </>
  );
}

function Attempts({ attempts, now }: { attempts: OpenAttempt[]; now: number }) {
  if (attempts.length === 0) return null;
  return (
    <div className={classes.section}>
      <Unfolding first={attempts.slice(0, SHOWN_ATTEMPTS)} all={attempts}>
        {(shown) => <ContinueCards attempts={shown} now={now} />}
      </Unfolding>
    </div>
  );
}

function Deadlines({ first, all, now }: { first: AgendaItem[]; all: AgendaItem[]; now: number }) {
  if (all.length === 0) return <QuietLine icon={CalendarCheck} text={homeWords().deadlines.none} />;
  return (
    <Unfolding first={first} all={all}>
      {(shown) => <AgendaList items={shown} now={now} />}
    </Unfolding>
  );
}

function Courses({ courses, deadlines }: { courses: MyCourse[]; deadlines: AgendaItem[] }) {
  const words = homeWords().courses;
  const current = courses.filter(({ isPast }) => !isPast);
  const all = [...current, ...courses.filter(({ isPast }) => isPast)];
  return (
    <Unfolding first={current} all={all} more={words.showPast} fewer={words.hidePast}>
      {(shown) => <CourseTiles courses={shown} deadlines={deadlines} />}
    </Unfolding>
  );
}

function StudyAndGrades() {
  const { data } = useQuery(useRuntime().api.studyCountQuery(localTimeZone()));
  const unsent = useSelector(useStudent().reviewSync, ({ context }) => context.unsent);
  const answered = data?.questions.filter((id) => unsent.some(({ question }) => question === id));
  const isKnown = data && !data.awaitsImport;
  return <Shortcuts due={isKnown ? data.total - (answered?.length ?? 0) : undefined} />;
}
