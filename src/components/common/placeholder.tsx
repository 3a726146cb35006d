import type { ComponentProps } from 'react';
import { LoadingRegion, Skeleton } from './loading-region';

type PlaceholderProps = ComponentProps<typeof Skeleton> & { count?: number; className?: string };

/** A loading region of plain skeletons. */
export function Placeholder({ count, className, ...skeleton }: PlaceholderProps) {
  return (
    <LoadingRegion count={count} className={className}>
      <Skeleton {...skeleton} />
    </LoadingRegion>
  );
}
