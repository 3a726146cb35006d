import type { Section } from '#contract/catalogue';
import type { SavedIndex } from '#contract/saved-study';
import type { ImportRequest } from '#contract/study';
import type { OfflineItem } from '#contract/week';
import { studyCalls } from '../../api/study';
import { toFailure } from '../../domain/failure';
import { quizzesBySection, type StoredIndex } from '../../domain/study/saved';
import { localTimeZone } from '../../domain/time-zone';
import { findSaved } from '../../storage/saved-store';
import { dropSavedQuiz, SAVED_INDEX } from '../../storage/saved-study';
import type { Tools } from '../tools';
import { toRecords, type CourseTools } from './copies';

/** Brings into Study the reviews that wait for it and, with `begin`, looks for more. */
export async function importReviews(tools: Tools, request: ImportRequest, signal: AbortSignal) {
  const study = studyCalls(tools.api);
  try {
    let { waiting } = await study.importReviews(request, signal);
    while (waiting > 0) ({ waiting } = await study.importReviews({}, signal));
  } catch (error) {
    // What Study has already can still be saved, and the next check brings the rest.
    if (signal.aborted || toFailure(error).isUnreachable) throw error;
  }
}

/** Due today then works on the bus, even if Study has never been opened on this device. */
export async function copyDueQueue(tools: Tools, signal: AbortSignal): Promise<void> {
  const { keepPictures } = await import('../study/offline-queue');
  const query = studyCalls(tools.api).offlineQuery(localTimeZone());
  await keepPictures(tools, await tools.queryClient.query({ ...query, staleTime: 0 }), signal);
}

export const fetchIndex = ({ api, id }: CourseTools, signal: AbortSignal) =>
  api.http.get('/study/saved/courses/:id', { params: { id }, signal });

export const itemsOf = ({ quizzes }: SavedIndex): OfflineItem[] =>
  quizzes.map(({ _id, name, size, version }) => ({ type: 'quiz', _id, name, size, version }));

/** A copy whose notes are old will do until it is replaced. One whose keys are will not. */
async function dropOutdatedKeys({ deviceCache }: Tools, index: StoredIndex): Promise<void> {
  const stored = await findSaved<{ data: StoredIndex }>(deviceCache.keyOf(SAVED_INDEX));
  const earlier = stored.flatMap(({ data }) => (data.course === index.course ? data.quizzes : []));
  for (const { _id, keysVersion } of earlier) {
    const isSame = index.quizzes.some((now) => now._id === _id && now.keysVersion === keysVersion);
    if (!isSame) await dropSavedQuiz(deviceCache, _id);
  }
}

/** Takes on the student's questions as they are now. It asks nothing about the course itself. */
export async function updateQuestions(tools: CourseTools, signal: AbortSignal): Promise<void> {
  const { id, store } = tools;
  await importReviews(tools, {}, signal);
  const sections = await tools.deviceCache.read<Section[]>(tools.api.sectionsQuery(id).queryKey);
  const askedAt = Date.now();
  const index: StoredIndex = {
    ...(await fetchIndex(tools, signal)),
    course: id,
    courseName: (await store.read())?.name ?? '',
    askedAt,
    sections: quizzesBySection(sections?.data ?? []),
  };
  await dropOutdatedKeys(tools, index);
  await store.adoptQuizzes(itemsOf(index), toRecords(tools, [[SAVED_INDEX, index]]));
}
