import { ChevronRight, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ThreadSummary } from '#contract/reading';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { formatDay, homeWords } from '../../messages/home';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const classes = slotsOf('hero');

interface HeroProps {
  name: string;
  now: number;
  /** The week in a line. Its room is kept while it loads. */
  summary?: string;
  /** The latest unread announcement, which on a phone would be below the fold. */
  headline?: ThreadSummary;
  search: ReactNode;
  week?: ReactNode;
}

/** The head of the first screen. */
export function Hero({ name, now, summary, headline, search, week }: HeroProps) {
  return (
    <header className={classes.root} data-week={Boolean(week)}>
      <title>{messages.pageTitle(messages.home)}</title>
      <div className={classes.backdrop}>
        <svg viewBox="0 0 144 64" fill="none" stroke="currentColor" strokeWidth="2.5" aria-hidden>
          <path
            d="M2 40h30q6-11 12 0h12l4 7 8-44 8 58 5-21h14q10-18 20 0h27"
            strokeLinecap="round"
            strokeLinejoin="round"
          />
        </svg>
      </div>
      <div className={classes.search}>{search}</div>
      <div className={classes.words}>
        <p className={classes.note}>{formatDay(now, 'long')}</p>
        <h1 className={classOf('heading')} data-size="xl">
          {homeWords().greeting(new Date(now).getHours(), name)}
        </h1>
        <p className={classes.note}>{summary}</p>
        {headline && (
          <AppLink
            to={paths.thread(headline._id)}
            className={classes.headline}
            aria-label={homeWords().news.latest(headline.title)}
          >
            <Megaphone size={16} aria-hidden />
            <span>
              <Name>{headline.title}</Name>
            </span>
            <ChevronRight size={16} aria-hidden />
          </AppLink>
        )}
      </div>
      {week && <div className={classes.week}>{week}</div>}
    </header>
  );
}
