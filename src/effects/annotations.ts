import { createActor, fromCallback, fromPromise } from 'xstate';
import { sendAnnotation } from '../api/annotations';
import { failureIn } from '../domain/failure';
import { hasProfile } from '../domain/users';
import { annotationSyncMachine } from '../machines/annotation-sync.machine';
import { messages } from '../messages';
import { annotationWords } from '../messages/annotations';
import {
  questionIn,
  readAllAnnotations,
  readAnnotations,
  storeAnnotations,
} from '../storage/annotations';
import { listen } from './listen';
import { perStudent } from './per-student';
import type { Runtime } from './runtime';
import { refreshLists } from './study/tools';
import type { Tools } from './tools';

function provideAnnotationSync(tools: Tools, userId: string) {
  const { api, notify } = tools;
  return annotationSyncMachine.provide({
    actors: {
      send: fromPromise(({ input: write }) => {
        if (!write) throw new Error('There is nothing to send.');
        return sendAnnotation(api, write);
      }),
      watchDevice: fromCallback(({ sendBack }) => {
        const wake = () => sendBack({ type: 'device.woke' });
        document.addEventListener('visibilitychange', wake);
        const stops = [
          () => document.removeEventListener('visibilitychange', wake),
          listen('online', wake),
          listen('storage', ({ key }) => {
            const questionId = questionIn(userId, key);
            if (questionId === undefined) return;
            const kept = readAnnotations(userId, questionId);
            sendBack({ type: 'storage.changed', questionId, kept });
          }),
        ];
        return () => stops.forEach((stop) => stop());
      }),
    },
    actions: {
      store({ context: { questions, lastChanged } }) {
        if (storeAnnotations(userId, lastChanged, questions[lastChanged] ?? {})) return;
        notify({ type: 'warning', text: annotationWords().storageFull });
      },
      refreshLists({ context: { write } }) {
        if (write && 'note' in write) refreshLists(tools);
      },
      notifyConflict: () => notify({ type: 'warning', text: annotationWords().conflictFound }),
      notifyRefusal({ context: { write }, event }) {
        const wording = annotationWords().refused[write && 'note' in write ? 'note' : 'highlights'];
        notify({ type: 'error', text: wording(messages.errors.reason(failureIn(event))) });
      },
    },
  });
}

export const annotationSyncOf = perStudent((runtime, userId) => {
  const options = { input: readAllAnnotations(userId), inspect: runtime.inspect };
  return createActor(provideAnnotationSync(runtime, userId), options).start();
});

/** Sends what an earlier visit left on the device. */
export function resumeAnnotations(runtime: Runtime): void {
  const { current } = runtime.session.getSnapshot().context;
  if (hasProfile(current)) annotationSyncOf(runtime, current._id);
}
