import { useSelector } from '@xstate/react';
import { useClearOfTitle } from '../../hooks/use-clear-of-title';
import { useRuntime } from '../../hooks/use-runtime';
import { Toast, ToastStack } from '../../components/shell/toast';
import type { ToastActor } from '../../machines/notifications.machine';

export function Notifications() {
  const toasts = useSelector(useRuntime().notifications, ({ context }) => context.toasts);
  const stack = useClearOfTitle(toasts.length);
  return (
    <ToastStack ref={stack}>
      {toasts.map((actor) => (
        <LiveToast key={actor.id} actor={actor} />
      ))}
    </ToastStack>
  );
}

function LiveToast({ actor }: { actor: ToastActor }) {
  const snapshot = useSelector(actor, (whole) => whole);
  const { text, type, remaining, duration } = snapshot.context;
  return (
    <Toast
      text={text}
      type={type}
      remaining={remaining / duration}
      leaving={snapshot.matches('leaving') || snapshot.matches('gone')}
      onPause={() => actor.send({ type: 'pointer.entered' })}
      onResume={() => actor.send({ type: 'pointer.left' })}
      onDismiss={() => actor.send({ type: 'dismissed' })}
    />
  );
}
