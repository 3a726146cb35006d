import { createActor, type InspectionEvent, type Observer } from 'xstate';
import { createApi, createQueryClient } from '../api/api';
import type { Failure } from '../domain/failure';
import { hasProfile } from '../domain/users';
import { appMachine } from '../machines/app.machine';
import { navBar, theme } from './appearance';
import { provideConnection } from './connection';
import { provideLanguage } from './language';
import { listen } from './listen';
import { provideSession } from './session';
import { forgetEndedStrikeOuts } from './strike-outs';
import type { Tools } from './tools';
import { createDeviceCache } from '../storage/query-cache';
import { readUnrevoked } from '../storage/unrevoked';
import { readUsers } from '../storage/user-state';

export type Runtime = ReturnType<typeof startRuntime>;

interface RuntimeOptions {
  /** Hears of everything that any actor does, a page's included. */
  inspect?: Observer<InspectionEvent>;
}

/** Starts the actors that outlive a page, with the real network and storage as their effects. */
export function startRuntime({ inspect }: RuntimeOptions = {}) {
  const currentToken = (): string | undefined => session.getSnapshot().context.current?.token;
  function currentUserId(): string | undefined {
    const { current } = session.getSnapshot().context;
    return hasProfile(current) ? current._id : undefined;
  }
  const queryClient = createQueryClient();
  const tools: Tools = {
    queryClient,
    deviceCache: createDeviceCache(queryClient, currentUserId),
    api: createApi({ currentToken, onFailure }),
    // Deferred, since XState warns of an actor that is spawned during another machine's action.
    notify: (notice) =>
      queueMicrotask(() => notifications.send({ type: 'notice.raised', notice, at: Date.now() })),
    notifyUnlessOffline: (notice) => connection.send({ type: 'notice.held', notice }),
  };

  const stopForgetting = forgetEndedStrikeOuts(queryClient, currentUserId);

  /** Some failures mean the same whichever call meets them. */
  function onFailure(failure: Failure, token: string | undefined): void {
    if (failure.isUnreachable) connection.send({ type: 'call.dropped' });
    if (failure.is('session_ended') && token !== undefined && token === currentToken()) {
      session.send({ type: 'session.ended', failure });
    }
    if (failure.is('maintenance')) {
      const { queryKey } = tools.api.configQuery();
      queryClient.setQueryData(queryKey, (config) => config && { ...config, maintenance: true });
    }
  }

  const showNavBar = (): void => navBarActor.send({ type: 'shown' });
  const machine = appMachine.provide({
    actors: {
      theme,
      navBar,
      connection: provideConnection(tools),
      language: provideLanguage(tools),
      session: provideSession(tools, showNavBar),
    },
  });
  const app = createActor(machine, {
    input: { ...readUsers(), unrevoked: readUnrevoked() },
    inspect,
  });
  const { children } = app.getSnapshot();
  const session = required(children.session);
  const notifications = required(children.notifications);
  const connection = required(children.connection);
  const navBarActor = required(children.navBar);

  app.start();
  const stopListening = (['online', 'offline'] as const).map((type) =>
    listen(type, () => connection.send({ type: 'network.changed' })),
  );
  // A restored session may have ended, or its role changed, while the app was closed.
  session.send({ type: 'sync.requested' });

  return {
    ...tools,
    inspect,
    session,
    notifications,
    connection,
    navBar: navBarActor,
    language: required(children.language),
    theme: required(children.theme),
    stop() {
      stopListening.forEach((stop) => stop());
      app.stop();
      tools.deviceCache.stop();
      stopForgetting();
      queryClient.clear();
    },
  };
}

function required<Actor>(actor: Actor | undefined): Actor {
  if (!actor) throw new Error('The app machine is missing one of its children.');
  return actor;
}
