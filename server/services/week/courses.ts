import type { Gradebook, GradeRow } from '#contract/grades';
import type { CourseStanding, ModuleStanding } from '#contract/standing';
import type { OfflinePlan } from '#contract/week';
import { sanitise } from '../../html/sanitise';
import type { PlatformWeek } from '../../platforms/platform';
import type { Store } from '../../store/store';
import { findVisit, saveVisit, type Versions } from '../../store/week';
import type { Caller } from '../sessions';

/** Coming back sooner than this is the same visit, so a reload or Back keeps the marks. */
const VISIT_GAP_MS = 30 * 60_000;

/** Where a student stands in a course, and what has changed since they were last there. */
export function createCourseProgress(store: Store, platform: PlatformWeek) {
  /** Null for a student who has never been there. */
  async function seenAtLastVisit(userId: string, courseId: string): Promise<Versions | null> {
    const visit = await findVisit(store, userId, courseId);
    if (!visit) return null;
    return Date.now() - visit.visitedAt < VISIT_GAP_MS ? visit.seenBefore : visit.seen;
  }

  return {
    async standing({ account, userId }: Caller, courseId: string): Promise<CourseStanding> {
      const standing = await platform.getStanding(account, courseId);
      const seen = await seenAtLastVisit(userId, courseId);
      const modules = standing.modules.map(({ version, ...module }) => ({
        ...module,
        change: seen && changeOf(seen, module._id, version),
      }));
      return { ...standing, modules };
    },

    async noteVisit({ account, userId }: Caller, courseId: string): Promise<void> {
      const { modules } = await platform.getStanding(account, courseId);
      const seen = Object.fromEntries(modules.map(({ _id, version }) => [_id, version]));
      const seenBefore = (await seenAtLastVisit(userId, courseId)) ?? seen;
      await saveVisit(store, userId, courseId, { visitedAt: Date.now(), seen, seenBefore });
    },

    async gradebook({ account }: Caller, courseId: string): Promise<Gradebook> {
      const { rows, total, ...book } = await platform.getGradebook(account, courseId);
      return { ...book, rows: rows.map(presentRow), total: total && presentRow(total) };
    },

    async offlinePlan({ account }: Caller, courseId: string): Promise<OfflinePlan> {
      const { items, pages } = await platform.listOffline(account, courseId);
      return {
        size: items.reduce((sum, { size }) => sum + (size ?? 0), 0),
        items,
        pages: pages.map((page) => ({ ...page, displayContent: sanitise(page.displayContent) })),
      };
    },
  };
}

function changeOf(seen: Versions, moduleId: string, version: string): ModuleStanding['change'] {
  if (!Object.hasOwn(seen, moduleId)) return 'new';
  return seen[moduleId] === version ? null : 'updated';
}

function presentRow(row: GradeRow): GradeRow {
  return { ...row, displayFeedback: sanitise(row.displayFeedback) };
}
