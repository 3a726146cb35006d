import { useId, type ReactNode } from 'react';
import { classOf, slotsOf } from '../../theme/classes';
import { LoadingRegion, Skeleton } from '../common/loading-region';
import { Name } from '../common/name';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('readingSheet');

interface SheetProps {
  title?: string;
  /** A quiet line under the title. */
  note?: string;
  html: string;
  /** Goes after the text, as its files do. */
  children?: ReactNode;
}

/** Course text to read at length: a chapter, a page or a brief. */
export function Sheet({ title, note, html, children }: SheetProps) {
  const headingId = useId();
  return (
    <section className={classes.root} aria-labelledby={title ? headingId : undefined}>
      {title && (
        <header>
          <h2 id={headingId} className={classOf('heading')}>
            <Name>{title}</Name>
          </h2>
          {note && <p className={slotsOf('text').note}>{note}</p>}
        </header>
      )}
      {html && <RichText html={html} className={classes.text} />}
      {children}
    </section>
  );
}

export function SheetSkeleton() {
  return (
    <LoadingRegion>
      <div className={classes.root}>
        <Skeleton height="1.5rem" width="40%" />
        {['100%', '92%', '97%', '60%'].map((width) => (
          <Skeleton key={width} height="1rem" width={width} />
        ))}
      </div>
    </LoadingRegion>
  );
}
