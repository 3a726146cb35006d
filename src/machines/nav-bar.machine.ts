import { setup } from 'xstate';
import { actionEffect } from './effects';

export const navBarMachine = setup({
  types: { events: {} as { type: 'hidden' | 'shown' } },
  guards: { wasLeftHidden: () => false },
  actions: { store: actionEffect<{ visible: boolean }>() },
}).createMachine({
  id: 'navBar',
  description: 'Remembers whether the navigation bar is shown.',
  meta: { guards: { wasLeftHidden: 'The student last left it hidden.' } },
  initial: 'restoring',
  states: {
    restoring: {
      description: 'Reads the stored choice.',
      always: [{ guard: 'wasLeftHidden', target: 'hidden' }, { target: 'shown' }],
    },
    shown: {
      description: 'The bar is shown.',
      entry: { type: 'store', params: { visible: true } },
      on: { hidden: 'hidden' },
    },
    hidden: {
      description: 'The bar is put away.',
      entry: { type: 'store', params: { visible: false } },
      on: { shown: 'shown' },
    },
  },
});
