import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import type { Config } from '#contract/config';
import type { User } from '#contract/users';
import type { CurrentUser } from '../domain/users';
import type { AnswerSyncActor } from '../machines/answer-sync.machine';
import type { ReviewSyncActor } from '../machines/review-sync.machine';
import type { Runtime } from '../effects/runtime';

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = use(RuntimeContext);
  if (!runtime) throw new Error('useRuntime needs a RuntimeContext above it.');
  return runtime;
}

export function useCurrentUser(): CurrentUser {
  return useSelector(useRuntime().session, ({ context }) => context.current);
}

export function useConfig(): Config | undefined {
  return useQuery(useRuntime().api.configQuery()).data;
}

/** What every page behind the login guard can count on. */
export interface Student {
  user: User;
  answerSync: AnswerSyncActor;
  reviewSync: ReviewSyncActor;
}

export const StudentContext = createContext<Student | null>(null);

export function useStudent(): Student {
  const student = use(StudentContext);
  if (!student) throw new Error('useStudent works only behind the login guard.');
  return student;
}
