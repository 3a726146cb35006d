import { useActorRef, useMachine } from '@xstate/react';
import type { Actor, AnyStateMachine, StateFrom } from 'xstate';
import { useRuntime } from './use-runtime';

/** A page's actors are roots of their own, so each has to be shown to the runtime's inspector. */

export function usePageActor<Machine extends AnyStateMachine>(machine: Machine): Actor<Machine> {
  return useActorRef<AnyStateMachine>(machine, { inspect: useRuntime().inspect }) as Actor<Machine>;
}

export function usePageMachine<Machine extends AnyStateMachine>(machine: Machine) {
  const started = useMachine<AnyStateMachine>(machine, { inspect: useRuntime().inspect });
  return started as [StateFrom<Machine>, Actor<Machine>['send'], Actor<Machine>];
}
