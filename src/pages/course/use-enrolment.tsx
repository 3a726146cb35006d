import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { provideEnrol } from '../../effects/course';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { SecretDialog } from '../../components/common/secret-dialog';
import { toFailure } from '../../domain/failure';
import { messages } from '../../messages';
import { secretField } from '../shared/secret-field';

/** Decides what a failure to fetch a course's sections means, and offers enrolment if that is it. */
export function useEnrolment(courseId: string, sectionsError: Error | null) {
  const navigate = useNavigate();
  const [snapshot, send] = usePageMachine(provideEnrol(useRuntime(), courseId, navigate));
  useEffect(() => {
    if (sectionsError) send({ type: 'sections.failed', failure: toFailure(sectionsError) });
  }, [sectionsError, send]);

  const words = messages.enrol;
  const { keyFailure } = snapshot.context;
  const dialog = (
    <SecretDialog
      open={snapshot.hasTag('dialog')}
      busy={snapshot.matches('enrolling')}
      title={words.title}
      text={words.text}
      confirmLabel={words.confirm}
      field={keyFailure ? secretField(words.key, keyFailure) : undefined}
      onConfirm={(key) => send({ type: 'confirmed', key })}
      onCancel={() => send({ type: 'cancelled' })}
    />
  );
  return { dialog, askAsGuest: () => send({ type: 'guest.asked' }) };
}
