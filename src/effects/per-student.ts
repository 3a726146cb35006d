import type { AnyActorRef } from 'xstate';
import { hasProfile } from '../domain/users';
import type { Runtime } from './runtime';

/**
 * Gives the signed-in student's one actor of a kind. It is started when first asked for, which keeps
 * its code out of the login page, and stops with their session.
 */
export function perStudent<Actor extends AnyActorRef>(
  start: (runtime: Runtime, userId: string) => Actor,
) {
  const running = new WeakMap<Runtime, Actor>();
  return (runtime: Runtime, userId: string): Actor => {
    const found = running.get(runtime);
    if (found) return found;

    const actor = start(runtime, userId);
    function stop() {
      watching.unsubscribe();
      running.delete(runtime);
      actor.stop();
    }
    const watching = runtime.session.subscribe({
      next: ({ context: { current } }) => (hasProfile(current) && current._id === userId) || stop(),
      complete: stop,
    });
    running.set(runtime, actor);
    return actor;
  };
}
