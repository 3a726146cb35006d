import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import type { CourseStanding } from '#contract/standing';
import { completionActor } from '../../effects/completion';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { withTick, type Standings, type Tick } from '../../domain/standing';

export type OnTick = (tick: Omit<Tick, 'course'>) => void;

/** Where the student stands in a course, with the ticks that the server has yet to confirm. */
export function useStanding(course: string) {
  const runtime = useRuntime();
  const completion = completionActor(runtime, useStudent().answerSync);
  const pending = useSelector(completion, ({ context }) => context.pending);
  const { data, isError, refetch } = useQuery(runtime.api.standingQuery(course));
  const standing =
    data && pending.filter((tick) => tick.course === course).reduce<CourseStanding>(withTick, data);
  const standings: Standings = new Map(standing?.modules.map((module) => [module._id, module]));
  const onTick: OnTick = (tick) =>
    completion.send({ type: 'box.tapped', tick: { ...tick, course }, at: Date.now() });
  const retry = isError && !data ? () => void refetch() : undefined;
  return { standing, standings, onTick, retry };
}
