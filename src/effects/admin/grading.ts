import { fromPromise } from 'xstate';
import type { GradingApi } from '../../api/admin/grading';
import { refresh } from '../../api/refresh';
import type { Obtained } from '../../domain/files';
import { downloadMachine } from '../../machines/download.machine';
import { regradeMachine } from '../../machines/regrade.machine';
import { language } from '../../messages';
import { saveFile } from '../save-file';
import { failureNotice, type Tools } from '../tools';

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

export function provideWorkbook(tools: GradingTools, quizId: string) {
  return downloadMachine.provide({
    actors: {
      fetchFile: fromPromise(({ signal }): Promise<Obtained> =>
        tools.grading.workbookAddress(quizId, language, signal),
      ),
    },
    actions: {
      saveFile: (_, file) => saveFile(file),
      notifyFailure: failureNotice(tools, 'download'),
    },
  });
}
