import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useNavigate } from 'react-router-dom';
import { useNow } from '../../components/common/use-now';
import { useConfig, useRuntime, useStudent } from '../../hooks/use-runtime';
import { Page } from '../../components/common/page';
import { DayGrid } from '../../components/home/day-grid';
import { Hero } from '../../components/home/hero';
import { HomeSection } from '../../components/home/home-section';
import { SearchField } from '../../components/home/search-field';
import { byDay, sortDeadlines, WEEK_DAYS } from '../../domain/agenda';
import { isAdmin } from '../../domain/users';
import { messages } from '../../messages';
import { homeWords } from '../../messages/home';
import { firstName } from '../../messages/names';
import { CategoryCards } from '../shared/card-lists';
import { withWords } from '../with-words';
import { agendaFrom } from './agenda-address';
import { SearchResults } from './search-results';
import { useSearch } from './use-search';
import { useStoredScreen } from './use-stored-screen';
import { Week } from './week';

/** Most visits have none to show. If their code cannot be fetched, they wait for the next visit. */
const UnreadNotices = lazy(() => import('./notices').catch(() => ({ default: () => <></> })));
const FirstCourse = lazy(() =>
  withWords(
    import('./first-course'),
    import('../../messages/admin/frame').then((words) => words.loadAdminWords),
  ),
);

/** The first screen: what is next for this student, and then the categories. */
export default function HomePage() {
  const { api } = useRuntime();
  const { user } = useStudent();
  const navigate = useNavigate();
  const now = useNow();
  const home = useQuery(api.homeQuery());
  const categories = useQuery(api.categoriesQuery());
  const { typed, setTyped, settled } = useSearch();
  const isFolder = useConfig()?.platform === 'campus';
  const needsCourse = isFolder && isAdmin(user) && categories.data?.length === 0;
  const isSearching = typed.trim() !== '';
  useStoredScreen(home.isSuccess && categories.isSuccess && !isSearching);

  const words = homeWords();
  const items = home.data?.deadlines.items;
  const news = home.data?.announcements.items;
  const notices = home.data?.notices ?? [];
  const { thisWeek, overdue } = sortDeadlines(items ?? [], now);
  return (
    <Page>
      <Hero
        name={firstName(user)}
        now={now}
        summary={items ? words.summary(thisWeek.length, overdue.length) : undefined}
        headline={isSearching ? undefined : news?.find(({ isNew }) => isNew)}
        search={<SearchField value={typed} onChange={setTyped} />}
        week={
          !isSearching && (
            <DayGrid
              label={words.week}
              days={byDay(thisWeek, now, WEEK_DAYS)}
              now={now}
              onPick={(day) => void navigate(agendaFrom(day, now))}
            />
          )
        }
      />
      {isSearching ? (
        <SearchResults
          typed={typed.trim()}
          settled={settled}
          own={home.data?.courses.items ?? []}
        />
      ) : (
        <>
          <Suspense>{needsCourse && <FirstCourse />}</Suspense>
          <Suspense>{notices.length > 0 && <UnreadNotices notices={notices} now={now} />}</Suspense>
          <Week query={home} now={now} />
          <HomeSection title={messages.catalogue.categories} aside={messages.catalogue.description}>
            <CategoryCards query={categories} />
          </HomeSection>
        </>
      )}
    </Page>
  );
}
