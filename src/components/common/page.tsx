import { useId, type ReactNode } from 'react';
import { classOf, slotsOf } from '../../theme/classes';

const classes = slotsOf('page');

interface PageProps {
  /** `reading` is a column of about 70 characters. */
  width?: 'reading' | 'page';
  children: ReactNode;
}

export function Page({ width = 'page', children }: PageProps) {
  return (
    <div className={classes.root} data-width={width}>
      {children}
    </div>
  );
}

export function PageSection({ title, children }: { title: string; children: ReactNode }) {
  const headingId = useId();
  return (
    <section className={classes.section} aria-labelledby={headingId}>
      <h2 id={headingId} className={classOf('heading')}>
        {title}
      </h2>
      {children}
    </section>
  );
}
