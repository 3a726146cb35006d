import { fromPromise } from 'xstate';
import type { GradingApi } from '../../api/admin/grading';
import { refresh } from '../../api/refresh';
import { regradeMachine } from '../../machines/regrade.machine';
import type { Tools } from '../tools';

export interface GradingTools extends Tools {
  grading: GradingApi;
}

/** After a change of keys or grades. The administrator's own attempts may be among them. */
export function refreshGrading({ queryClient }: Tools): void {
  for (const name of ['grading', 'attempts']) refresh(queryClient, { queryKey: [name] });
}

export function provideRegrade(tools: GradingTools, quizId: string) {
  const { grading } = tools;
  return regradeMachine.provide({
    actors: {
      fetchPreview: fromPromise(({ input, signal }) =>
        grading.previewRegrade(quizId, input, signal),
      ),
      applyRegrade: fromPromise(({ input }) =>
        grading.regrade(quizId, input).finally(() => refreshGrading(tools)),
      ),
    },
  });
}
