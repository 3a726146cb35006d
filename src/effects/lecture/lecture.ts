import { fromCallback, fromPromise } from 'xstate';
import { lectureMachine, type ViewerCommand } from '../../machines/lecture.machine';
import { readLastPage, writeLastPage } from '../../storage/last-pages';
import { obtainResource, reportArrival } from '../download';
import type { Tools } from '../tools';
import { loadPdfjs, type Pdfjs } from './pdfjs';
import { showPdf } from './viewer';

let pdfjs: Pdfjs | undefined;

/** `containerId` names the element in which the pages scroll. */
export function provideLecture(tools: Tools, userId: string, id: string, containerId: string) {
  return lectureMachine.provide({
    actors: {
      fetchLecture: fromPromise(async ({ input, signal }) => {
        const [file, loaded] = await Promise.all([
          obtainResource(tools, id, { ...input, signal }),
          pdfjs ?? loadPdfjs(),
        ]);
        pdfjs = loaded;
        return file;
      }),
      viewer: fromCallback(({ input, sendBack, receive }) => {
        const viewer = showPdf(pdfjs as Pdfjs, {
          container: document.getElementById(containerId) as HTMLDivElement,
          file: input,
          firstPage: readLastPage(userId, id),
          tell: sendBack,
        });
        receive((command) => viewer.obey(command as ViewerCommand));
        return () => viewer.stop();
      }),
      reportView: fromPromise(() => reportArrival(tools, id)),
    },
    actions: { rememberPage: (_, page) => writeLastPage(userId, id, page) },
  });
}
