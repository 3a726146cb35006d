import type { CSSProperties, ReactNode } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('loading');

interface LoadingRegionProps {
  count?: number;
  /** Lays the placeholders out. Without it they are a column. */
  className?: string;
  /** One placeholder, in the shape of what will replace it. */
  children: ReactNode;
}

/** Repeats a skeleton, and tells a screen reader what it stands for. */
export function LoadingRegion({ count = 1, className, children }: LoadingRegionProps) {
  return (
    <div role="status" className={`${classes.region} ${className ?? classes.column}`}>
      <span className={classes.label}>{messages.loading}</span>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} aria-hidden data-skeleton>
          {children}
        </div>
      ))}
    </div>
  );
}

type SkeletonProps = Pick<CSSProperties, 'width' | 'height' | 'flex'> & { block?: boolean };

/** Stands for a line of text, or with `block` for a tile or a control. */
export function Skeleton({ block = false, ...size }: SkeletonProps) {
  return <div className={classes.skeleton} data-block={block} style={size} />;
}
