import { createActor, fromCallback, fromPromise } from 'xstate';
import { failureIn, toFailure, type Failure } from '../../domain/failure';
import { isQuiz, itemKey, missingItems } from '../../domain/offline';
import { savedCourseMachine, type Prepared } from '../../machines/saved-course.machine';
import { savedCoursesMachine } from '../../machines/saved-courses.machine';
import { messages } from '../../messages';
import { offlineWords } from '../../messages/offline';
import { courseStore, listSavedCourses } from '../../storage/saved-courses';
import { hasProfile } from '../../domain/users';
import { listen } from '../listen';
import { perStudent } from '../per-student';
import type { Runtime } from '../runtime';
import type { Tools } from '../tools';
import type { CourseTools } from './copies';
import { fetchOffer, updateOutline } from './outline';
import { copyDueQueue, importReviews, updateQuestions } from './questions';
import { saveItem } from './save-item';

/** How often the app's start asks what a saved course has withdrawn. */
const CHECK_EVERY_MS = 6 * 3_600_000;

export function describeProblem(problem: 'full' | Failure): string {
  const words = offlineWords();
  return problem === 'full' ? words.full : words.failed(messages.errors.reason(problem));
}

/**
 * A changed page or book is small, and may have lost a chapter, so it is fetched without asking. So
 * are the student's questions, which change far more often than the course does.
 */
async function catchUp(tools: CourseTools, isOld: boolean, signal: AbortSignal) {
  const plan = isOld ? await updateOutline(tools, signal) : null;
  if (!plan) await updateQuestions(tools, signal);
  const saved = await tools.store.read();
  for (const item of saved ? missingItems(saved) : []) {
    const isChanged = plan && item.type !== 'resource' && saved?.receipts[itemKey(item)];
    if (!isQuiz(item) && !isChanged) continue;
    const job = { id: tools.id, item, pages: plan?.pages ?? [], onProgress: () => undefined };
    await saveItem(tools, job, signal).catch((error: unknown) => {
      if (signal.aborted || toFailure(error).isUnreachable) throw error;
    });
  }
}

function provideSavedCourse(tools: Tools, user: string) {
  const { api, queryClient, notify } = tools;
  const storeOf = ({ id }: { id: string }) => courseStore(user, id);
  const toolsFor = ({ id }: { id: string }) => ({ ...tools, id, store: storeOf({ id }) });

  return savedCourseMachine.provide({
    actors: {
      readSaved: fromPromise(({ input }) => storeOf(input).read()),
      check: fromPromise(async ({ input, signal }) => {
        const store = storeOf(input);
        const saved = await store.read();
        if (!saved) return null;
        const isOld = saved.checkedAt < input.since;
        // With no network, what is saved stands.
        await catchUp(toolsFor(input), isOld, signal).catch(() => undefined);
        return store.read();
      }),
      fetchPlan: fromPromise(({ input, signal }) => fetchOffer(toolsFor(input), signal)),
      prepare: fromPromise(async ({ input, signal }): Promise<Prepared> => {
        const store = storeOf(input);
        const course = queryClient.getQueryData(api.courseQuery(input.id).queryKey);
        await store.begin(course?.name ?? '', input.plan?.items ?? []);
        await importReviews(tools, { begin: 'stale' }, signal);
        const plan = await updateOutline(toolsFor(input), signal);
        const saved = await store.read();
        // The course is worth saving without it, and Study copies it again when opened.
        if (saved?.items.some(isQuiz)) await copyDueQueue(tools, signal).catch(() => undefined);
        return { plan, saved };
      }),
      saveItem: fromPromise(async ({ input, signal }) => {
        await saveItem(toolsFor(input), input, signal);
        return storeOf(input).read();
      }),
      stop: fromPromise(async ({ input }) => {
        // A full device may refuse even this, and the next start then meets the same end.
        await storeOf(input)
          .stop()
          .catch(() => undefined);
        return storeOf(input).read();
      }),
      remove: fromPromise(({ input }) => storeOf(input).remove()),
      watchNetwork: fromCallback(({ sendBack }) =>
        listen('online', () => sendBack({ type: 'reconnected' })),
      ),
    },
    actions: {
      // Browsers offer this only over HTTPS.
      askToKeepStorage: () => void (isSecureContext && navigator.storage.persist()),
      notifyFailure: ({ event }) =>
        notify({ type: 'error', text: describeProblem(failureIn(event)) }),
      notifyOutcome(_, { saved, problem }) {
        if (problem) {
          notify({ type: 'error', text: describeProblem(problem) });
        } else if (saved && missingItems(saved).length === 0) {
          notify({ type: 'success', text: offlineWords().done(saved.name) });
        }
      },
    },
  });
}

export const savedCoursesOf = perStudent((runtime, user) => {
  const machine = savedCoursesMachine.provide({
    actors: {
      savedCourse: provideSavedCourse(runtime, user),
      listSaved: fromPromise(async () =>
        (await listSavedCourses(user)).map((id) => ({ id, since: Date.now() - CHECK_EVERY_MS })),
      ),
    },
  });
  return createActor(machine, { inspect: runtime.inspect }).start();
});

/** Goes on with whatever was being saved when the app was closed. */
export function resumeSaving(runtime: Runtime): void {
  const { current } = runtime.session.getSnapshot().context;
  if (hasProfile(current)) savedCoursesOf(runtime, current._id);
}
