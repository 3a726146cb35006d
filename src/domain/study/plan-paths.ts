import type { StudyScope } from '#contract/scope';
import { paths } from '../paths';
import { withScope } from './scope';

export type SessionMode = 'practice' | 'mock';

export const planPaths = {
  build: (scope: StudyScope = {}, as?: SessionMode) =>
    withScope(`${paths.study}/build`, scope, { as }),
  practice: (scope: StudyScope, count: number) =>
    withScope(`${paths.study}/practice`, scope, { count }),
  plans: `${paths.study}/plans`,
  newPlan: `${paths.study}/plans/new`,
  editPlan: (id: string) => `${paths.study}/plans/${encodeURIComponent(id)}/edit`,
};
