import { useQuery } from '@tanstack/react-query';
import type { Plan } from '#contract/plans';
import { daysFrom } from '../../domain/days';
import { localTimeZone } from '../../domain/time-zone';
import { useNow } from '../../components/common/use-now';
import { useStudy } from './use-study';

/** The student's plans. The device's copy may be days old, and its countdowns run on. */
export function usePlans() {
  const { data, dataUpdatedAt, error, refetch } = useQuery(
    useStudy().study.plansQuery(localTimeZone()),
  );
  const age = Math.max(0, daysFrom(dataUpdatedAt, useNow()));
  const plans = data?.map(({ forecast, ...plan }): Plan => {
    const daysLeft = (forecast?.daysLeft ?? -1) - age;
    return { ...plan, forecast: forecast && daysLeft >= 0 ? { ...forecast, daysLeft } : null };
  });
  return { plans, readAt: dataUpdatedAt, error, refetch };
}
