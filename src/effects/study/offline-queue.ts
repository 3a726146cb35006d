import type { StudyQuestion } from '#contract/study';
import { dueOffline, picturesIn, type OfflineQueue } from '../../domain/study/offline-queue';
import { isStillAllowed } from '../../domain/study/set-aside';
import { localTimeZone } from '../../domain/time-zone';
import { dropSavedQuiz } from '../../storage/saved-study';
import { readSetAside, setAside } from '../../storage/set-aside';
import { loadPicture } from '../pictures';
import type { Tools } from '../tools';
import { findSavedQuestions, readIndexes, readKnown } from './saved-questions';
import { refreshLists, type StudyTools } from './tools';

async function readQueue({ study, queryClient, deviceCache }: StudyTools) {
  const { queryKey } = study.offlineQuery(localTimeZone());
  return (
    queryClient.getQueryData(queryKey) ?? (await deviceCache.read<OfflineQueue>(queryKey))?.data
  );
}

/** The ids that this device can ask as due today. Null if it has nothing to go by. */
export async function readDueOffline(tools: StudyTools): Promise<string[] | null> {
  const [queue, indexes] = await Promise.all([readQueue(tools), readIndexes(tools)]);
  const saved = indexes.flatMap(({ questions }) => questions.map(({ _id }) => _id));
  const due = dueOffline(
    queue ?? { askedAt: 0, questions: [] },
    readKnown(tools),
    Date.now(),
    saved,
  );
  return queue || due.length > 0 ? due : null;
}

/** Those of these questions that the day's queue or a saved course holds, and that are not set aside. */
export async function findOnDevice(tools: StudyTools, ids: string[]): Promise<StudyQuestion[]> {
  const { askedAt = 0, questions = [] } = (await readQueue(tools)) ?? {};
  const known = readSetAside(tools.userId);
  const queued = questions.filter(
    ({ quiz, question: { _id } }) => ids.includes(_id) && isStillAllowed(known, quiz, _id, askedAt),
  );
  const others = ids.filter((id) => !queued.some(({ question }) => question._id === id));
  return [...queued, ...(await findSavedQuestions(tools, others))];
}

/**
 * The server has just withheld a question, and does not say why. Its whole quiz may be under way,
 * so that is set aside too, until a new copy of the queue brings back what is still allowed.
 */
export async function noteHidden(tools: StudyTools, id: string): Promise<void> {
  const { userId, study, queryClient, deviceCache } = tools;
  const [held] = await findOnDevice(tools, [id]);
  setAside(userId, 'hidden', [id]);
  refreshLists(tools);
  if (!held) return;
  setAside(userId, 'quizzes', [held.quiz]);
  await dropSavedQuiz(deviceCache, held.quiz);
  // If this fails, the rest of the old copy stands.
  queryClient
    .query({ ...study.offlineQuery(localTimeZone()), staleTime: 0 })
    .catch(() => undefined);
}

/** One at a time, and only those that the device lacks. */
export async function keepPictures(tools: Tools, queue: OfflineQueue, signal: AbortSignal) {
  for (const ref of picturesIn(queue)) {
    if (signal.aborted) return;
    // One that fails is tried again on the next visit.
    await loadPicture(tools, ref).catch(() => undefined);
  }
}
