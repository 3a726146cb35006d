import type { OfflinePlan } from '#contract/week';
import { toFailure } from '../../domain/failure';
import { isPdf } from '../../domain/files';
import { storePdfjs } from '../lecture/pdfjs';
import { forgetAll, toRecords, type Copy, type CourseTools } from './copies';
import { fetchIndex, importReviews, itemsOf, updateQuestions } from './questions';

const fetchPlan = ({ api, id }: CourseTools, signal: AbortSignal) =>
  api.http.get('/courses/:id/offline', { params: { id }, signal });

/** All that saving would fetch. A first import can be slow, so the offer waits for one only if it must. */
export async function fetchOffer(tools: CourseTools, signal: AbortSignal): Promise<OfflinePlan> {
  const plan = await fetchPlan(tools, signal);
  await importReviews(tools, plan.items.length === 0 ? { begin: 'stale' } : {}, signal);
  return { ...plan, items: [...plan.items, ...itemsOf(await fetchIndex(tools, signal))] };
}

/** Brings the device in line with what the course offers now, without fetching any item. */
export async function updateOutline(tools: CourseTools, signal: AbortSignal): Promise<OfflinePlan> {
  const { api, queryClient, id, store } = tools;
  try {
    const [plan, course, sections] = await Promise.all([
      fetchPlan(tools, signal),
      queryClient.query(api.courseQuery(id)),
      api.http.get('/sections', { query: { course: id }, signal }),
    ]);
    const outline: Copy[] = [
      [api.courseQuery(id).queryKey, course],
      [api.sectionsQuery(id).queryKey, sections],
    ];
    forgetAll(tools, await store.adopt(course.name, plan.items, toRecords(tools, outline)));
    await updateQuestions(tools, signal);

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
