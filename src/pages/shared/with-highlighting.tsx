import { useMemo, type PropsWithChildren } from 'react';
import { Callout } from '../../components/common/callout';
import { lazyFrom } from '../../components/question/answers/lazy-area';
import {
  HighlightingContext,
  type HighlightLayerProps,
} from '../../components/question/highlighting/highlighting-context';
import { useStudent } from '../../hooks/use-runtime';
import { messages } from '../../messages';
import { confirmedKey, unsentKey } from '../../storage/annotation-keys';
import { readStored } from '../../storage/device';

const Layer = lazyFrom(() => import('./highlight-layer'))<HighlightLayerProps>(
  (code) => code.HighlightLayer,
  ({ isOn }, hasFailed) =>
    isOn && hasFailed && <Callout>{messages.question.highlighterFailed}</Callout>,
);

/** Goes around any cards whose stems the student may highlight. */
export function WithHighlighting({ children }: PropsWithChildren) {
  const userId = useStudent().user._id;
  const highlighting = useMemo(() => {
    const isKept = (id: string) =>
      [unsentKey, confirmedKey].some((keyOf) => 'at' in readStored(keyOf(userId, id)));
    return { Layer, isKept };
  }, [userId]);
  return <HighlightingContext value={highlighting}>{children}</HighlightingContext>;
}
