import { createElement, useEffect, useState, type ComponentType } from 'react';
import { messages } from '../../../messages';
import { Callout } from '../../common/callout';
import { LoadingRegion, Skeleton } from '../../common/loading-region';

/** Unlike `lazy`, it draws at once when its code is here, and a failure spoils only its own card. */
export function lazyFrom<Areas extends object>(fetchCode: () => Promise<Areas>) {
  let loaded: Areas | undefined;
  return <Props extends object>(pick: (areas: Areas) => ComponentType<Props>) =>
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

      if (areas === 'failed') return <Callout>{messages.question.controlsFailed}</Callout>;
      if (areas) return createElement(pick(areas), props);
      return (
        <LoadingRegion>
          <Skeleton block height="9rem" />
        </LoadingRegion>
      );
    };
}

export const lazyArea = lazyFrom(() => import('./lazy-areas'));
