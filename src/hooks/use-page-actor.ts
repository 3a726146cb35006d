import { useActorRef, useMachine } from '@xstate/react';
import type { Actor, AnyStateMachine, InputFrom, StateFrom } from 'xstate';
import { useRuntime } from './use-runtime';

/** A page's actors are roots of their own, so each has to be shown to the runtime's inspector. */

export function usePageActor<Machine extends AnyStateMachine>(
  machine: Machine,
  input?: InputFrom<Machine>,
) {
  const { inspect } = useRuntime();
  return useActorRef<AnyStateMachine>(machine, { input, inspect }) as Actor<Machine>;
}

export function usePageMachine<Machine extends AnyStateMachine>(
  machine: Machine,
  input?: InputFrom<Machine>,
) {
  const { inspect } = useRuntime();
  const started = useMachine<AnyStateMachine>(machine, { input, inspect });
  return started as [StateFrom<Machine>, Actor<Machine>['send'], Actor<Machine>];
}
