import { setup } from 'xstate';
import { connectionMachine } from './connection.machine';
import { languageMachine } from './language.machine';
import { navBarMachine } from './nav-bar.machine';
import { notificationsMachine } from './notifications.machine';
import { sessionMachine, type SessionInput } from './session.machine';
import { themeMachine } from './theme.machine';

export const appMachine = setup({
  types: {
    input: {} as SessionInput,
    context: {} as { restored: SessionInput },
    children: {} as {
      notifications: 'notifications';
      connection: 'connection';
      theme: 'theme';
      language: 'language';
      navBar: 'navBar';
      session: 'session';
    },
  },
  actors: {
    notifications: notificationsMachine,
    connection: connectionMachine,
    theme: themeMachine,
    language: languageMachine,
    navBar: navBarMachine,
    session: sessionMachine,
  },
}).createMachine({
  id: 'app',
  description: 'Runs every actor that outlives a page.',
  context: ({ input }) => ({ restored: input }),
  invoke: [
    { id: 'notifications', src: 'notifications' },
    { id: 'connection', src: 'connection' },
    { id: 'theme', src: 'theme' },
    { id: 'language', src: 'language' },
    { id: 'navBar', src: 'navBar' },
    { id: 'session', src: 'session', input: ({ context }) => context.restored },
  ],
});
