import { useQuery } from '@tanstack/react-query';
import { CalendarCheck } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import type { AgendaItem } from '#contract/week';
import { useNow } from '../../components/common/use-now';
import { useRuntime } from '../../hooks/use-runtime';
import { EmptyState } from '../../components/common/empty-state';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { AgendaList } from '../../components/home/agenda-list';
import { DayGrid } from '../../components/home/day-grid';
import { HomeSection, QuietLine, RowsSkeleton } from '../../components/home/home-section';
import { PeriodLinks } from '../../components/home/period-links';
import { AGENDA_DAYS, byDay, overdueIn, WEEK_DAYS, type Day } from '../../domain/agenda';
import { SKELETONS } from '../../domain/constants';
import { daysFrom, readDay, startOfDay, writeDay } from '../../domain/days';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { formatDay, formatPeriod, homeWords } from '../../messages/home';
import { formatRelative } from '../../messages/when';
import { slotsOf } from '../../theme/classes';
import { LoadFailure } from '../shared/load-failure';
import { agendaFrom } from './agenda-address';
import { NotUpdated } from './not-updated';

const classes = slotsOf('homeLayout');

const anchorOf = (day: number) => `day-${writeDay(day)}`;

export default function AgendaPage() {
  const { api } = useRuntime();
  const now = useNow();
  const [params] = useSearchParams();
  const from = readDay(params.get('from') ?? '') ?? startOfDay(now);
  const to = startOfDay(from, AGENDA_DAYS);
  const offset = daysFrom(now, from);
  // The server's own period holds these, and the device has a copy of that.
  const isNear = offset >= 0 && offset < WEEK_DAYS;
  const query = useQuery(api.agendaQuery(isNear ? {} : { from, to }));

  const items = query.data?.items ?? [];
  const overdue = offset === 0 ? overdueIn(items, now) : [];
  const dated = items.filter((item) => !overdue.includes(item));
  const days = byDay(dated, from, AGENDA_DAYS);

  function content() {
    if (query.data) return <Days overdue={overdue} days={days} now={now} />;
    if (!query.error) return <RowsSkeleton count={SKELETONS.items} />;
    return <LoadFailure size="inline" error={query.error} onRetry={query.refetch} />;
  }

  return (
    <Page>
      <PageTitle title={messages.nav.agenda} description={formatPeriod(from, to - 1)} />
      <div className={classes.columns}>
        <div className={classes.side}>
          <PeriodLinks
            earlier={agendaFrom(startOfDay(from, -AGENDA_DAYS), now)}
            today={offset === 0 ? undefined : paths.agenda}
            later={agendaFrom(to, now)}
          />
          <div className={classes.calendar}>
            <DayGrid
              label={homeWords().agenda.calendar}
              days={days}
              now={now}
              onPick={(day) => document.getElementById(anchorOf(day))?.scrollIntoView()}
            />
          </div>
        </div>
        <div className={classes.column}>
          <NotUpdated query={query} />
          {content()}
        </div>
      </div>
    </Page>
  );
}

function Days({ overdue, days, now }: { overdue: AgendaItem[]; days: Day[]; now: number }) {
  const words = homeWords().agenda;
  if (overdue.length === 0 && days.every(({ items }) => items.length === 0)) {
    return <EmptyState icon={CalendarCheck} title={words.none} />;
  }
  return (
    <>
      {overdue.length > 0 && (
        <HomeSection title={words.overdue}>
          <AgendaList items={overdue} now={now} />
        </HomeSection>
      )}
      {days.map(({ start, items }) => {
        const offset = daysFrom(now, start);
        if (items.length === 0 && offset !== 0) return null;
        const [name, date] = [words.days[offset], formatDay(start, 'long')];
        const aside = name ? date : formatRelative(start, startOfDay(now));
        return (
          <HomeSection key={start} id={anchorOf(start)} title={name ?? date} aside={aside}>
            {items.length > 0 ? (
              <AgendaList items={items} now={now} day={start} />
            ) : (
              <QuietLine icon={CalendarCheck} text={words.freeDay} />
            )}
          </HomeSection>
        );
      })}
    </>
  );
}
