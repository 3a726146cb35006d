import { useMemo, type PropsWithChildren } from 'react';
import { PlacingContext } from '../../components/question/answers/placing/placing-context';
import { providePlacing } from '../../effects/placing';
import { useRuntime } from '../../hooks/use-runtime';

/** Goes around any cards that can be answered. Each starts a machine when its first item is moved. */
export function WithPlacing({ children }: PropsWithChildren) {
  const { inspect } = useRuntime();
  const start = useMemo(() => providePlacing(inspect), [inspect]);
  return <PlacingContext value={start}>{children}</PlacingContext>;
}
