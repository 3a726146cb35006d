import { provideImport } from '../../effects/study/importing';
import { usePageMachine } from '../../hooks/use-page-actor';
import { ImportStatus } from '../../components/study/import-status';
import { messages } from '../../messages';
import { useStudy } from './use-study';

/** Brings in the student's reviews while the page is open. Draw the returned status. */
export function useImport() {
  const [snapshot, send] = usePageMachine(provideImport(useStudy()));
  const { progress, failure } = snapshot.context;
  const isBusy = snapshot.hasTag('busy');
  return {
    isBusy,
    status: (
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
