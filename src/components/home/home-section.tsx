import { ChevronRight, CloudOff, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { Button } from '../common/button';
import { LoadingRegion, Skeleton } from '../common/loading-region';

const classes = slotsOf('homeLayout');
const rows = slotsOf('weekRow');

interface HomeSectionProps {
  id?: string;
  title: string;
  /** Beside the title: a few words, or with `to` a link to the whole of it. */
  aside?: string;
  to?: string;
  children: ReactNode;
}

export function HomeSection({ id, title, aside, to, children }: HomeSectionProps) {
  const headingId = useId();
  return (
    <section id={id} className={classes.section} aria-labelledby={headingId}>
      <div className={classes.header}>
        <h2 id={headingId} className={classOf('heading')}>
          {title}
        </h2>
        {to ? (
          <AppLink to={to} className={`${classOf('link')} ${classes.more}`}>
            {aside}
            <ChevronRight size={16} aria-hidden />
          </AppLink>
        ) : (
          aside && <p className={slotsOf('text').note}>{aside}</p>
        )}
      </div>
      {children}
    </section>
  );
}

/** One line where a part has nothing to show. */
export function QuietLine({ icon: Icon, text }: { icon: LucideIcon; text: string }) {
  return (
    <div className={classes.quiet}>
      <Icon size={18} aria-hidden />
      <p>{text}</p>
    </div>
  );
}

interface FailureLineProps {
  text: string;
  busy?: boolean;
  onRetry: () => unknown;
}

/** One line where a part has failed, which leaves the page to the rest. */
export function FailureLine({ text, busy, onRetry }: FailureLineProps) {
  return (
    <div className={classes.quiet}>
      <CloudOff size={18} aria-hidden />
      <p>{text}</p>
      <Button variant="ghost" size="sm" busy={busy} onClick={() => onRetry()}>
        {messages.tryAgain}
      </Button>
    </div>
  );
}

export function RowsSkeleton({ count }: { count: number }) {
  return (
    <div className={rows.list}>
      <LoadingRegion count={count} className="">
        <div className={rows.row}>
          <Skeleton block height="2.5rem" width="2.5rem" />
          <div className={`${rows.words} ${slotsOf('loading').lines}`}>
            <Skeleton height="1rem" width="65%" />
            <Skeleton height="0.75rem" width="45%" />
          </div>
        </div>
      </LoadingRegion>
    </div>
  );
}
