import { fromCallback, fromPromise } from 'xstate';
import { MAX_UPLOAD_BYTES, UPLOAD_PIECE_BYTES } from '#contract/content-rules';
import { Failure } from '../../../domain/failure';
import { uploadMachine } from '../../../machines/upload.machine';
import { contentWords } from '../../../messages/admin/content';
import { listen } from '../../listen';
import { refreshAfterWrite, type ContentTools } from './tools';

export function provideUpload(tools: ContentTools, course: string) {
  const { content, notify } = tools;
  return uploadMachine.provide({
    actors: {
      sendPiece: fromPromise(async ({ input: { upload, sent }, signal }) => {
        if (!upload) throw new Error('There is nothing to send.');
        const { id, file } = upload;
        if (file.size > MAX_UPLOAD_BYTES) throw new Failure(413, { code: 'request_too_large' });
        const bytes = await file.slice(sent, sent + UPLOAD_PIECE_BYTES).arrayBuffer();
        return (await content.sendPiece(id, sent, bytes, signal)).received;
      }),
      fileUpload: fromPromise(async ({ input: { upload } }) => {
        if (!upload) throw new Error('There is nothing to file.');
        const { id, file, purpose, section, replaces } = upload;
        const filing = { course, section, name: file.name, size: file.size };
        if (purpose === 'paper') return (await content.addPaper(id, filing))._id;
        await content.addLecture(id, { ...filing, replaces });
        notify({ type: 'success', text: contentWords.upload.added(file.name), topic: 'lecture' });
        refreshAfterWrite(tools);
        return null;
      }),
      watchNetwork: fromCallback(({ sendBack }) =>
        listen('online', () => sendBack({ type: 'retried' })),
      ),
    },
  });
}
