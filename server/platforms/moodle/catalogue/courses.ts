import { z } from 'zod';
import { latinDigits } from '#contract/digits';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { Account, PlatformCategory, PlatformCourse } from '../../platform';
import type { MoodleAccounts } from '../site/accounts';
import { moodleId, type MoodleClient, type Params } from '../site/client';
import { cleanHtml } from '../site/html';
import { isRefusal, MISSING } from '../site/refusals';
import { createStudentCache } from '../site/student-cache';

const CATEGORIES_TTL_MS = 5 * 60_000;
const COURSES_TTL_MS = 60_000;
/** Moodle can list all courses only in full detail, which a larger site is too slow at. */
const MAX_COURSES_AT_ONCE = 300;
/** The warnings of `enrol_self_enrol_user` for a plain key, a key with a hint and a group's key. */
const KEY_WARNINGS = ['2', '3', '4'];

const categoryList = z.array(
  z.object({
    id: z.number(),
    name: z.string(),
    description: z.string().nullish(),
    parent: z.number(),
    sortorder: z.number(),
    coursecount: z.number(),
  }),
);
const course = z.object({
  id: z.number(),
  fullname: z.string(),
  summary: z.string().nullish(),
  categoryid: z.number(),
  sortorder: z.number().default(0),
  enrollmentmethods: z.array(z.string()).default([]),
  /** Told only to someone who may enter the course. */
  format: z.string().optional(),
});
type MoodleCourse = z.infer<typeof course>;
const courseList = z.object({ courses: z.array(course) });
const ownCourseList = z.array(z.object({ id: z.number(), category: z.number().optional() }));
const enrolReply = z.object({
  status: z.boolean(),
  warnings: z.array(z.object({ warningcode: z.string() })).default([]),
});

export type MoodleCourses = ReturnType<typeof createCourses>;

export function createCourses(client: MoodleClient, accounts: MoodleAccounts) {
  const categoryCache = createStudentCache<PlatformCategory[]>(CATEGORIES_TTL_MS);
  const courseCache = createStudentCache<MoodleCourse[]>(COURSES_TTL_MS);
  const ownCache = createStudentCache<z.infer<typeof ownCourseList>>(COURSES_TTL_MS);

  function findCourses(account: Account, params: Params): Promise<MoodleCourse[]> {
    return courseCache.get(account, JSON.stringify(params), async () => {
      const name = 'core_course_get_courses_by_field';
      const { courses } = await client.call(account, name, params, courseList);
      // The front page is a course too, in no category.
      return courses.filter((one) => one.categoryid > 0).sort((a, b) => a.sortorder - b.sortorder);
    });
  }

  function ownCourses(account: Account) {
    const params = { userid: account.id, returnusercount: 0 };
    return ownCache.get(account, '', () =>
      client.call(account, 'core_enrol_get_users_courses', params, ownCourseList),
    );
  }

  async function loadCategories(account: Account): Promise<PlatformCategory[]> {
    const all = await client.call(account, 'core_course_get_categories', {}, categoryList);
    if (all.length === 0) await accounts.refuseIfBlocked(account);
    const isSmall = all.reduce((sum, one) => sum + one.coursecount, 0) <= MAX_COURSES_AT_ONCE;
    const courses = isSmall
      ? (await findCourses(account, {})).map(({ id, categoryid }) => ({ id, category: categoryid }))
      : await ownCourses(account);

    const visible = new Set(all.map(({ id }) => id));
    const siblingCounts = new Map<string | null, number>();
    return all
      .sort((a, b) => a.sortorder - b.sortorder)
      .map((category) => {
        const parent = visible.has(category.parent) ? String(category.parent) : null;
        // Moodle has no grades, but its administrator has put the years in order.
        const grade = (siblingCounts.get(parent) ?? 0) + 1;
        siblingCounts.set(parent, grade);
        return {
          _id: String(category.id),
          displayName: htmlToText(category.name),
          displayDescription: cleanHtml(category.description, client.url),
          parent,
          courses: courses.filter((one) => one.category === category.id).map(({ id }) => `${id}`),
          grade,
        };
      });
  }

  async function present(account: Account, params: Params): Promise<PlatformCourse[]> {
    const [courses, own] = await Promise.all([findCourses(account, params), ownCourses(account)]);
    return courses.map(({ id, fullname, summary, categoryid, enrollmentmethods, format }) => {
      const enrolled = own.some((one) => one.id === id);
      return {
        _id: String(id),
        name: htmlToText(fullname),
        summary: cleanHtml(summary, client.url),
        category: String(categoryid),
        enrollable: enrolled || enrollmentmethods.includes('self'),
        enrolled,
        ...(!enrolled && format !== undefined && { guestAccess: true }),
        sections: [],
      };
    });
  }

  /** Without its sections. Undefined for a course that is hidden or does not exist. */
  async function findCourse(account: Account, id: string): Promise<PlatformCourse | undefined> {
    return (await present(account, { field: 'id', value: moodleId(id) }))[0];
  }

  /** In the order given. */
  async function listByIds(account: Account, ids: number[]): Promise<PlatformCourse[]> {
    if (ids.length === 0) return [];
    const found = await present(account, { field: 'ids', value: ids.join() });
    return ids.flatMap((id) => found.find(({ _id }) => _id === String(id)) ?? []);
  }

  async function isEnrolledNow(account: Account, courseid: number): Promise<boolean> {
    ownCache.forget(account, '');
    return (await ownCourses(account)).some(({ id }) => id === courseid);
  }

  async function enrol(account: Account, courseId: string, key?: string): Promise<void> {
    const courseid = moodleId(courseId);
    const refusal = await client
      .call(account, 'enrol_self_enrol_user', { courseid, password: key }, enrolReply)
      .then(({ status, warnings }) => {
        if (status) return null;
        const isKey = warnings.some(({ warningcode }) => KEY_WARNINGS.includes(warningcode));
        if (!isKey) return 'enrolment_closed';
        return key ? 'enrolment_key_wrong' : 'enrolment_key_needed';
      })
      .catch((error: unknown) => {
        if (isRefusal(error, 'canntenrol')) return 'enrolment_closed' as const;
        if (isRefusal(error, 'coursehidden')) throw new AppError('course_unavailable');
        throw isRefusal(error, ...MISSING) ? new AppError('not_found') : error;
      });
    ownCache.forget(account, '');
    // Moodle compares exactly, and the key may really be in Arabic-Indic digits, so those go first.
    if (refusal === 'enrolment_key_wrong' && key && latinDigits(key) !== key) {
      return enrol(account, courseId, latinDigits(key));
    }
    // Moodle tells a student who is in already that enrolment is disabled.
    if (refusal && !(await isEnrolledNow(account, courseid))) throw new AppError(refusal);
  }

  /** Why Moodle keeps a student out of a course. It gives one code for every cause. */
  async function explainExclusion(account: Account, courseId: string): Promise<AppError> {
    await accounts.refuseIfBlocked(account);
    ownCache.forget(account, '');
    const found = await findCourse(account, courseId);
    return found?.enrollable && !found.enrolled
      ? new AppError('not_enrolled', { params: { course: courseId } })
      : new AppError('course_unavailable');
  }

  return {
    listCategories: (account: Account) =>
      categoryCache.get(account, '', () => loadCategories(account)),
    listCourses: async (account: Account, categoryId: string) =>
      present(account, { field: 'category', value: moodleId(categoryId) }),
    findCourse,
    listByIds,
    enrol,
    explainExclusion,
  };
}
