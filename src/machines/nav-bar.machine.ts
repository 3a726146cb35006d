import { setup } from 'xstate';
import { actionEffect } from './effects';

export const navBarMachine = setup({
  types: { events: {} as { type: 'hidden' | 'shown' } },
  guards: { wasLeftHidden: () => false },
  actions: { store: actionEffect<{ visible: boolean }>() },
}).createMachine({
  id: 'navBar',
  initial: 'restoring',
  states: {
    restoring: { always: [{ guard: 'wasLeftHidden', target: 'hidden' }, { target: 'shown' }] },
    shown: { entry: { type: 'store', params: { visible: true } }, on: { hidden: 'hidden' } },
    hidden: { entry: { type: 'store', params: { visible: false } }, on: { shown: 'shown' } },
  },
});
