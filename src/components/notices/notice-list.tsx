import { Bell, Check, Megaphone } from 'lucide-react';
import type { StudentNotice } from '#contract/notices';
import { paths } from '../../domain/paths';
import { noticeWords } from '../../messages/notices';
import { formatRelative } from '../../messages/when';
import { slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';
import { Name } from '../common/name';
import { NoticeText } from './notice-text';

const classes = slotsOf('noticeCard');

interface NoticeListProps {
  notices: StudentNotice[];
  now: number;
  onRead: (id: string) => void;
}

/** The administrators' announcements, and news of a student's own reports and grades. */
export function NoticeList({ notices, now, onRead }: NoticeListProps) {
  const words = noticeWords();
  return (
    <ul className={classes.list}>
      {notices.map(({ _id, at, isRead, content }) => {
        const { title, text } = words.describe(content);
        const place = 'quizName' in content ? content.quizName : content.courseName;
        return (
          <li key={_id} className={classes.card} data-unread={!isRead}>
            <div className={classes.head}>
              <span className={classes.tile}>
                {content.type === 'announcement' ? <Megaphone aria-hidden /> : <Bell aria-hidden />}
              </span>
              <div className={classes.words}>
                <h3 className={classes.title}>
                  <Name>{title}</Name>
                </h3>
                <p className={classes.detail}>
                  <Name>{place ?? words.everyone}</Name>
                  <span aria-hidden>·</span>
                  {/* A device's clock may be behind the server's. */}
                  <span>{formatRelative(Math.min(at, now), now)}</span>
                </p>
              </div>
            </div>
            {text && <NoticeText>{text}</NoticeText>}
            <div className={classes.actions}>
              {'attempt' in content && (
                <LinkButton to={paths.attempt(content.attempt)} variant="ghost" size="sm">
                  {words.openReview}
                </LinkButton>
              )}
              {!isRead && (
                <Button
                  variant="subtle"
                  size="sm"
                  aria-label={words.readOne(title)}
                  onClick={({ currentTarget, detail }) => {
                    // The next notice moves up under a finger that taps twice.
                    if (detail > 1) return;
                    currentTarget.closest('main')?.focus({ preventScroll: true });
                    onRead(_id);
                  }}
                >
                  <Check aria-hidden />
                  {words.read}
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
