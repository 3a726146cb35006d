import { createElement, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { messages } from '../../../messages';
import { Callout } from '../../common/callout';
import { LoadingRegion, Skeleton } from '../../common/loading-region';

function usualStandIn(_: object, hasFailed: boolean): ReactNode {
  if (hasFailed) return <Callout>{messages.question.controlsFailed}</Callout>;
  return (
    <LoadingRegion>
      <Skeleton block height="9rem" />
    </LoadingRegion>
  );
}

/** Unlike `lazy`, it draws at once when its code is here, and a failure spoils only its own card. */
export function lazyFrom<Areas extends object>(fetchCode: () => Promise<Areas>) {
  let loaded: Areas | undefined;
  return <Props extends object>(
    pick: (areas: Areas) => ComponentType<Props>,
    standIn: (props: Props, hasFailed: boolean) => ReactNode = usualStandIn,
  ) =>
    function LazyArea(props: Props) {
      const [areas, setAreas] = useState<Areas | 'failed' | undefined>(loaded);
      useEffect(() => {
        if (typeof areas === 'object') return;
        const load = () =>
          void fetchCode().then(
            (code) => setAreas((loaded = code)),
            () => setAreas('failed'),
          );
        if (!areas) load();
        addEventListener('online', load);
        return () => removeEventListener('online', load);
      }, [areas]);

      if (typeof areas === 'object') return createElement(pick(areas), props);
      return standIn(props, areas === 'failed');
    };
}

export const lazyArea = lazyFrom(() => import('./lazy-areas'));
