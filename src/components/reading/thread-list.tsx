import { MessageCircle, Pin } from 'lucide-react';
import type { ThreadSummary } from '#contract/reading';
import { paths } from '../../domain/paths';
import { readingWords } from '../../messages/reading';
import { standingWords } from '../../messages/standing';
import { formatRelative } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';

const classes = slotsOf('forum');

/** A forum's threads. */
export function ThreadList({ threads, now }: { threads: ThreadSummary[]; now: number }) {
  const words = readingWords().forum;
  return (
    <ul className={classes.threads}>
      {threads.map(({ _id, title, author, excerpt, updatedAt, replies, isPinned, isNew }) => (
        <li key={_id} className={classes.thread}>
          <div className={classes.titleRow}>
            <AppLink to={paths.thread(_id)}>
              <Name>{title}</Name>
            </AppLink>
            {isNew && (
              <span className={`${classOf('badge')} ${slotsOf('standing').change}`}>
                {standingWords().changes.new}
              </span>
            )}
          </div>
          {excerpt && (
            <p className={classes.excerpt} dir="auto">
              {excerpt}
            </p>
          )}
          <p className={classes.facts}>
            {isPinned && (
              <span>
                <Pin size={13} aria-hidden />
                {words.pinned}
              </span>
            )}
            {author && <Name>{author}</Name>}
            <span>{formatRelative(Math.min(updatedAt, now), now)}</span>
            {replies > 0 && (
              <span>
                <MessageCircle size={13} aria-hidden />
                {words.replies(replies)}
              </span>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
