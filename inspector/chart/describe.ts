import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import { toDirectedGraph, type DirectedGraphNode } from 'xstate/graph';

/** A machine in plain words. The charts, the live marks and the model-based tests share these. */
export interface ChartState {
  /** As `snapshot.matches` takes it. Empty for the machine itself. */
  path: string;
  name: string;
  description: string;
  /** One of several that run side by side. */
  isRegion: boolean;
  isInitial: boolean;
  isFinal: boolean;
  invokes: string[];
  transitions: ChartTransition[];
  children: ChartState[];
}

export interface ChartTransition {
  /** Unique within its machine, such as `saving: saveAnswer failed [isStale]`. */
  name: string;
  trigger: string;
  guard: string;
  /** What each named part of its guard means, from the machine's `meta.guards`. */
  conditions: { name: string; description: string }[];
  source: string;
  /** Empty if the machine stays where it is. */
  targets: string[];
}

const ACTOR_EVENT = /^xstate\.(done\.actor|error\.actor|snapshot)\.(.+)$/;
const ACTOR_NEWS: Record<string, string> = {
  'done.actor': 'done',
  'error.actor': 'failed',
  snapshot: 'changed',
};

export const pathOf = (node: AnyStateNode): string => node.path.join('.');

export function describeMachine(machine: AnyStateMachine): ChartState {
  return describeState(toDirectedGraph(machine));
}

export function flatten(state: ChartState): ChartState[] {
  return [state, ...state.children.flatMap(flatten)];
}

/** Whether one state lies inside another, at any depth. */
export const isInside = (path: string, outer: string) => path.startsWith(`${outer}.`);

function describeState({ stateNode: node, edges, children }: DirectedGraphNode): ChartState {
  // A directed graph leaves out eventless transitions, and repeats one that has several targets.
  const transitions = new Set([
    ...edges.map(({ transition }) => transition),
    ...(node.always ?? []),
  ]);
  const { parent } = node;
  return {
    path: pathOf(node),
    name: node.key,
    description: node.description ?? '',
    isRegion: parent?.type === 'parallel',
    isInitial: parent?.type === 'compound' && parent.initial.target.includes(node),
    isFinal: node.type === 'final',
    invokes: node.invoke.map(nameOfActor),
    transitions: [...transitions].map(describeTransition),
    children: children.map(describeState),
  };
}

export function describeTransition(transition: AnyTransitionDefinition): ChartTransition {
  const { source, target = [] } = transition;
  const eventType = transition.eventType as string;
  const trigger = describeTrigger(source, eventType);
  const rivals = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const condition = transition.guard ? nameOfGuard(transition.guard) : rivals.length > 1 && 'else';
  const guard = condition ? `[${condition}]` : '';
  return {
    name: `${pathOf(source) || source.key}: ${trigger} ${guard}`.trim(),
    trigger,
    guard,
    conditions: conditionsOf(source.machine, transition.guard),
    source: pathOf(source),
    targets: target.map(pathOf),
  };
}

/** What an event of this type means to a state: `saveAnswer failed`, `after fade`. */
export function describeTrigger(node: AnyStateNode, eventType: string): string {
  if (!eventType) return 'always';
  const timer = node.after.find((transition) => transition.eventType === eventType);
  if (timer) return `after ${String(timer.delay)}`;
  const [, news = '', id] = ACTOR_EVENT.exec(eventType) ?? [];
  const invoked = node.invoke.find((candidate) => candidate.id === id);
  return invoked ? `${nameOfActor(invoked)} ${ACTOR_NEWS[news] ?? news}` : eventType;
}

/** Adds the length of a named delay to its trigger, unless that is worked out as it runs. */
export function withDelay(machine: AnyStateMachine, trigger: string): string {
  const delay: unknown = machine.implementations.delays[trigger.replace(/^after /, '')];
  if (!trigger.startsWith('after ') || typeof delay !== 'number') return trigger;
  return `${trigger} (${delay < 1000 ? `${delay} ms` : `${delay / 1000} s`})`;
}

function nameOfActor({ src, id }: { src: unknown; id: string }): string {
  return typeof src === 'string' ? src : id;
}

/** A guard that is not a bare name: a name with parameters, `and`, `or`, `not` or `stateIn`. */
interface Guard {
  type?: string;
  params?: unknown;
  name?: string;
  guards?: unknown[];
  stateValue?: StateValue;
}

function nameOfGuard(guard: unknown): string {
  if (typeof guard === 'string') return guard;
  const { type, params, name, guards, stateValue } = guard as Guard;
  if (type) return typeof params === 'string' ? `${type} ${params}` : type;
  if (stateValue) return `in ${nameOfState(stateValue)}`;
  const parts = guards?.map(nameOfGuard);
  if (!parts) return 'condition';
  return name === 'not' ? `not ${parts.join()}` : parts.join(` ${name ?? ''} `);
}

function conditionsOf(machine: AnyStateMachine, guard: unknown): ChartTransition['conditions'] {
  if (!guard) return [];
  const { type, guards, stateValue } = guard as Guard;
  if (stateValue) return [];
  if (guards) return guards.flatMap((part) => conditionsOf(machine, part));
  const name = type ?? nameOfGuard(guard);
  const meta = machine.root.meta as { guards?: Record<string, string> } | undefined;
  return [{ name, description: meta?.guards?.[name] ?? '' }];
}

export function nameOfState(value: StateValue = {}): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([key, rest]) => [key, nameOfState(rest)].filter(Boolean).join('.'))
    .join(', ');
}
