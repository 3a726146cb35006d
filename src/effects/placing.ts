import { createActor } from 'xstate';
import type { StartPlacing } from '../domain/placing';
import { placingMachine } from '../machines/placing.machine';
import type { Runtime } from './runtime';

export function providePlacing(inspect?: Runtime['inspect']): StartPlacing {
  return ({ onSelect, onMove }) => {
    const actor = createActor(placingMachine, { inspect }).start();
    actor.subscribe(({ context }) => onSelect(context));
    actor.on('moved', ({ move }) => move && onMove(move));
    return actor;
  };
}
