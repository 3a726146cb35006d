import { useSelector } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import { provideImport } from '../../effects/study/importing';
import { usePageMachine } from '../../hooks/use-page-actor';
import { ImportStatus } from '../../components/study/import-status';
import { messages } from '../../messages';
import { useStudy } from './use-study';

/** Brings in the student's reviews while the page is open. Draw the returned status. */
export function useImport() {
  const tools = useStudy();
  const [snapshot, send] = usePageMachine(provideImport(tools));
  const { progress, failure } = snapshot.context;
  const isBusy = snapshot.hasTag('busy');

  // The notice at the foot of the page says all there is to say, until the server is back.
  const isOffline = useSelector(tools.connection, (connection) => connection.matches('offline'));
  const goOn = useEffectEvent(() => {
    if (snapshot.matches('failed')) send({ type: 'requested' });
  });
  useEffect(() => {
    if (!isOffline) goOn();
  }, [isOffline]);

  return {
    isBusy,
    status: !isOffline && (
      <ImportStatus
        busy={isBusy}
        progress={progress}
        failure={
          failure && snapshot.matches('failed') ? messages.errors.reason(failure) : undefined
        }
        onCheck={() => send({ type: 'requested' })}
      />
    ),
  };
}
