import { ArrowLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { classOf, slotsOf } from '../../theme/classes';
import { AppLink } from './app-link';
import { LoadingRegion, Skeleton } from './loading-region';
import { Name } from './name';

const classes = slotsOf('pageTitle');

export interface BackLink {
  label: string;
  to: string;
}

interface PageTitleProps {
  /** Also the title of the browser's tab. */
  title: string;
  description?: ReactNode;
  /** The way back, outermost first. */
  backLinks?: BackLink[];
}

export function PageTitle({ title, description, backLinks = [] }: PageTitleProps) {
  return (
    <header className={classes.header}>
      <title>{messages.pageTitle(title)}</title>
      {backLinks.length > 0 && <Breadcrumb links={backLinks} />}
      <h1 className={classOf('heading')} data-size="xl">
        <Name>{title}</Name>
      </h1>
      {description && <div className={classes.description}>{description}</div>}
    </header>
  );
}

function Breadcrumb({ links }: { links: BackLink[] }) {
  return (
    <nav aria-label={messages.breadcrumb}>
      <ol className={classes.trail}>
        {links.map(({ label, to }, index) => (
          <li key={to} className={classes.step}>
            {index > 0 && <ChevronRight size={14} aria-hidden />}
            <AppLink to={to} className={`${classOf('link')} ${classes.link}`}>
              {links.length === 1 && <ArrowLeft size={16} aria-hidden />}
              <Name>{label}</Name>
            </AppLink>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function PageTitleSkeleton() {
  return (
    <LoadingRegion>
      <div className={classes.skeleton}>
        <Skeleton height="1rem" width="10rem" />
        <Skeleton height="2.25rem" width="min(20rem, 80%)" />
        <Skeleton height="1rem" width="min(32rem, 100%)" />
      </div>
    </LoadingRegion>
  );
}
