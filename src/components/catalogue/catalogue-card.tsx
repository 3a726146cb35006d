import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { SKELETONS } from '../../domain/constants';
import type { CourseTone } from '../../domain/course-tone';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from '../common/app-link';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { Name } from '../common/name';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('catalogueCard');

interface CatalogueCardProps extends Omit<ComponentProps<'div'>, 'title'> {
  icon: LucideIcon;
  title: string;
  descriptionHtml: string;
  /** Without it the card is disabled. */
  to?: string;
  tone?: CourseTone;
  footer?: ReactNode;
}

/** The card of a category or a course. Its title's link stretches over all of it. */
export function CatalogueCard({
  icon: Icon,
  title,
  descriptionHtml,
  to,
  tone,
  footer,
  ...props
}: CatalogueCardProps) {
  const name = <Name>{title}</Name>;
  return (
    <div {...props} className={classes.card} data-opens={Boolean(to)}>
      <div className={classes.header}>
        <span className={classes.icon} data-tone={to ? (tone ?? 'primary') : 'neutral'}>
          <Icon aria-hidden />
        </span>
        <h2 className={classOf('heading')}>{to ? <AppLink to={to}>{name}</AppLink> : name}</h2>
      </div>
      {descriptionHtml && (
        <div className={classes.description}>
          <RichText html={descriptionHtml} />
        </div>
      )}
      {footer && <div className={classes.footer}>{footer}</div>}
    </div>
  );
}

export function CardGrid({ children }: { children: ReactNode }) {
  return <div className={classes.grid}>{children}</div>;
}

export function CardGridSkeleton({ count = SKELETONS.items }: { count?: number }) {
  return (
    <LoadingRegion count={count} className={classes.grid}>
      <div className={classes.skeleton}>
        <div className={classes.header}>
          <Skeleton block height="2.5rem" width="2.5rem" />
          <Skeleton height="1.25rem" width="50%" />
        </div>
        <div className={slotsOf('loading').lines}>
          <Skeleton height="0.875rem" />
          <Skeleton height="0.875rem" width="70%" />
        </div>
      </div>
    </LoadingRegion>
  );
}
