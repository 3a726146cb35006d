import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Attachment, Post } from '#contract/reading';
import { readingWords } from '../../messages/reading';
import { formatMoment } from '../../messages/standing';
import { formatRelative } from '../../messages/when';
import { classOf, slotsOf } from '../../theme/classes';
import { Avatar } from '../common/avatar';
import { LinkButton } from '../common/button';
import { Name } from '../common/name';
import { RichText } from '../rich-text/rich-text';
import { MoodleLink } from './moodle-link';

const classes = slotsOf('forum');

/** Deeper replies would leave a phone no room, so they say whom they answer. */
const MAX_INDENT = 2;

interface PostListProps {
  /** In reading order. */
  posts: Post[];
  now: number;
  renderFiles: (files: Attachment[]) => ReactNode;
}

/** A thread's first post, and the replies under it. */
export function PostList({ posts, now, renderFiles }: PostListProps) {
  const words = readingWords().thread;
  const authors = new Map(posts.map(({ _id, author }) => [_id, author]));
  return (
    <ol className={classes.posts}>
      {posts.map((post, index) => {
        const { _id, parent, depth, replyLink } = post;
        const answered = depth > MAX_INDENT && parent !== null && authors.get(parent);
        return (
          <li key={_id} className={classes.post} data-depth={Math.min(depth, MAX_INDENT)}>
            <Byline post={post} now={now} />
            {answered && <p className={classes.facts}>{words.replyTo(answered)}</p>}
            <RichText
              html={post.displayMessage}
              className={index === 0 ? slotsOf('readingSheet').text : undefined}
            />
            {renderFiles(post.attachments)}
            {replyLink && index === 0 && <MoodleLink to={replyLink} label={words.reply} />}
            {replyLink && index > 0 && (
              <LinkButton
                external
                to={replyLink}
                variant="ghost"
                size="sm"
                className={classes.reply}
              >
                {words.reply}
              </LinkButton>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Byline({ post, now }: { post: Post; now: number }) {
  const words = readingWords().thread;
  const { author, postedAt, isMine, isPrivate } = post;
  return (
    <div className={classes.byline}>
      {author && (
        <span aria-hidden>
          <Avatar name={author} />
        </span>
      )}
      <div>
        {author && (
          <p className={slotsOf('text').strong}>
            <Name>{author}</Name>
          </p>
        )}
        {postedAt !== null && (
          <p className={classes.facts}>
            {/* The device's clock may be behind the platform's. */}
            <span>{formatRelative(Math.min(postedAt, now), now)}</span>
            <time dateTime={new Date(postedAt).toISOString()}>{formatMoment(postedAt, now)}</time>
          </p>
        )}
      </div>
      {isMine && <span className={classOf('badge')}>{words.mine}</span>}
      {isPrivate && (
        <span className={classOf('badge')}>
          <Lock aria-hidden />
          {words.private}
        </span>
      )}
    </div>
  );
}
