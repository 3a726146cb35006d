import type { OfflinePlan } from '#contract/week';
import { toFailure } from '../../domain/failure';
import { isPdf } from '../../domain/files';
import type { CourseStore } from '../../storage/saved-courses';
import { storePdfjs } from '../lecture/pdfjs';
import type { Tools } from '../tools';
import { forgetAll, toRecords, type Copy } from './copies';
import { fetchIndex, importReviews, itemsOf, updateQuestions } from './questions';

const fetchPlan = ({ api }: Tools, id: string, signal: AbortSignal) =>
  api.http.get('/courses/:id/offline', { params: { id }, signal });

/** All that saving would fetch. A first import can be slow, so the offer waits for one only if it must. */
export async function fetchOffer(
  tools: Tools,
  id: string,
  signal: AbortSignal,
): Promise<OfflinePlan> {
  const plan = await fetchPlan(tools, id, signal);
  await importReviews(tools, plan.items.length === 0 ? { begin: 'stale' } : {}, signal);
  return { ...plan, items: [...plan.items, ...itemsOf(await fetchIndex(tools, id, signal))] };
}

/** Brings the device in line with what the course offers now, without fetching any item. */
export async function updateOutline(
  tools: Tools,
  store: CourseStore,
  id: string,
  signal: AbortSignal,
): Promise<OfflinePlan> {
  const { api, queryClient } = tools;
  try {
    const [plan, course, sections] = await Promise.all([
      fetchPlan(tools, id, signal),
      queryClient.query(api.courseQuery(id)),
      api.http.get('/sections', { query: { course: id }, signal }),
    ]);
    const outline: Copy[] = [
      [api.courseQuery(id).queryKey, course],
      [api.sectionsQuery(id).queryKey, sections],
    ];
    forgetAll(tools, await store.adopt(course.name, plan.items, toRecords(tools, outline)));
    await updateQuestions(tools, store, id, signal);

    const files = sections.flatMap(({ modules }) => modules.flatMap(({ resources }) => resources));
    if (files.some(({ file }) => isPdf(file))) await storePdfjs();
    return plan;
  } catch (error) {
    if (toFailure(error).isWithdrawn) {
      forgetAll(tools, await store.adopt('', [], []));
      await store.remove();
    }
    throw error;
  }
}
