import { Megaphone } from 'lucide-react';
import type { ThreadSummary } from '#contract/reading';
import { courseTone } from '../../domain/course-tone';
import { paths } from '../../domain/paths';
import { homeWords } from '../../messages/home';
import { formatRelative } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const classes = slotsOf('weekRow');

interface NewsListProps {
  threads: ThreadSummary[];
  now: number;
  /** For a list in which not all are new. */
  marksNew?: boolean;
}

export function NewsList({ threads, now, marksNew = false }: NewsListProps) {
  return (
    <ul className={classes.list}>
      {threads.map(({ _id, course, courseName, title, excerpt, updatedAt, isNew }) => (
        <li key={_id} className={classes.row} data-tone={courseTone(course)}>
          <span className={classes.tile} data-tone={courseTone(course)}>
            <Megaphone aria-hidden />
          </span>
          <div className={classes.words}>
            <div className={classes.head}>
              <p className={classes.name}>
                <AppLink to={paths.thread(_id)} data-opener>
                  <Name>{title}</Name>
                </AppLink>
              </p>
              {marksNew && isNew && (
                <span className={classOf('badge')} data-tone="primary">
                  {homeWords().news.isNew}
                </span>
              )}
            </div>
            <p className={classes.detail}>
              <span className={classes.course}>
                <Name>{courseName}</Name>
              </span>{' '}
              {/* A device's clock may be behind the server's. */}
              <span>{formatRelative(Math.min(updatedAt, now), now)}</span>
            </p>
            <p className={classes.excerpt} dir="auto">
              {excerpt}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
