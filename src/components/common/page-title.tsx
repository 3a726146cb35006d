import { Skeleton, Stack } from '@chakra-ui/react';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { column, row } from '../../theme/styles';
import { classesOf, lookOf } from '../../theme/system';
import { AppLink } from './app-link';
import { LoadingRegion } from './loading-region';
import { Name } from './name';

const classes = classesOf({
  header: { ...column, gap: '2' },
  title: lookOf('heading', { size: 'xl' }),
  description: { color: 'fg.muted', maxWidth: 'reading' },
  trail: { display: 'flex', flexWrap: 'wrap', columnGap: '1.5', color: 'fg.muted', fontSize: 'sm' },
  step: { ...row, gap: '1.5' },
  link: { ...lookOf('link'), minHeight: '9', fontWeight: 'medium' },
});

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
      <h1 className={classes.title}>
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
            <AppLink to={to} className={classes.link}>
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
      <Stack gap="4" paddingBlock="2.5">
        <Skeleton height="4" width="10rem" />
        <Skeleton height="9" width="min(20rem, 80%)" />
        <Skeleton height="4" width="min(32rem, 100%)" />
      </Stack>
    </LoadingRegion>
  );
}
