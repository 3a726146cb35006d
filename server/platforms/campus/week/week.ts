import type { CourseModule } from '#contract/catalogue';
import type { AgendaItem } from '#contract/week';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { Store } from '../../../store/store';
import { deadlineOf, itemsOf, NO_DATES } from '../../deadlines';
import type { Account, CoursePlatform, Period, PlatformWeek } from '../../platform';
import type { Access } from '../access';
import type { CampusCourse, Content } from '../content/model';
import { gradebookOf } from './grades';
import { canTick, modulesOf, readProgress, showGrade } from './progress';
import { announcementsIn, createReading } from './reading';

export type CampusParts = Pick<
  CoursePlatform,
  'listAttempts' | 'getCourse' | 'getResource' | 'openPicture'
>;

export function createWeek(store: Store, content: Content, access: Access, parts: CampusParts) {
  const progressOf = (account: Account) => readProgress(store, content, parts, account);

  async function ownCourses(account: Account): Promise<CampusCourse[]> {
    const all = [...content.courses.values()];
    const isIn = await Promise.all(all.map((course) => access.isEnrolled(account, course)));
    return all.filter((_, index) => isIn[index]);
  }

  async function openCourse(account: Account, id: string): Promise<CampusCourse> {
    const course = content.courses.get(id);
    return (await access.open(account, course && { course, available: true })).course;
  }

  async function workIn(account: Account, courses: CampusCourse[]) {
    const { workOf } = await progressOf(account);
    return courses.flatMap(modulesOf).flatMap(({ _id }) => workOf(_id) ?? []);
  }

  function eventsIn(courses: CampusCourse[], { from, to }: Period): AgendaItem[] {
    return [...content.events.values()]
      .filter(({ course, available }) => available && courses.includes(course))
      .map(({ id, name, course, html, starts, ends }): AgendaItem => ({
        _id: `event:${id}`,
        kind: 'event',
        at: starts(),
        endsAt: ends?.() ?? null,
        name,
        course: course.id,
        courseName: course.name,
        status: null,
        isExtended: false,
        displayText: html,
        target: { type: 'course', id: course.id },
        link: null,
      }))
      .filter(({ at, endsAt }) => at <= to && (endsAt ?? at) >= from);
  }

  function versionOf(course: CampusCourse, module: CourseModule, dates: object | null): string {
    const { _id, opensAs } = module;
    const text = content.pages.get(_id) ?? content.assignments.get(_id);
    const threads = opensAs === 'forum' ? announcementsIn(content, [course]) : [];
    const inside = [text?.html, content.books.get(_id)?.chapters, threads.map((one) => one._id)];
    return digest(JSON.stringify([module, dates, inside]));
  }

  return {
    ...createReading({ content, access, parts, progressOf, openCourse }),

    async listMyCourses(account) {
      const progress = await progressOf(account);
      return (await ownCourses(account)).map((course) => ({
        _id: course.id,
        name: course.name,
        progress: progress.shareDone(course),
        isPast: false,
      }));
    },

    async searchCourses(account, words, { number, size }) {
      const wanted = fold(words).split(/\s+/);
      const holdsAll = (text: string) => wanted.every((word) => fold(text).includes(word));
      const found = [...content.courses.values()]
        .filter(({ name, summaryHtml }) => holdsAll(`${name} ${htmlToText(summaryHtml)}`))
        .sort((a, b) => Number(holdsAll(b.name)) - Number(holdsAll(a.name)));
      const shown = found.slice(number * size, (number + 1) * size);
      const courses = await Promise.all(shown.map(({ id }) => parts.getCourse(account, id)));
      return { total: found.length, courses: courses.map((one) => ({ ...one, sections: [] })) };
    },

    async listOpenAttempts(account) {
      return (await progressOf(account)).open.flatMap(({ id, quiz_id, started_at, deadline }) => {
        const quiz = content.quizzes.get(quiz_id);
        if (!quiz) return [];
        const place = { course: quiz.course.id, courseName: quiz.course.name };
        return {
          _id: id,
          quiz: quiz_id,
          quizName: quiz.name,
          ...place,
          startedAt: started_at,
          deadline,
        };
      });
    },

    async listAgenda(account, period) {
      const courses = await ownCourses(account);
      const work = await workIn(account, courses);
      return [...work.flatMap((one) => itemsOf(one, period)), ...eventsIn(courses, period)];
    },

    async listDeadlines(account, period) {
      const work = await workIn(account, await ownCourses(account));
      return work.flatMap((one) => deadlineOf(one, period));
    },

    listAnnouncements: async (account) => announcementsIn(content, await ownCourses(account)),

    async getStanding(account, courseId) {
      const course = await openCourse(account, courseId);
      const progress = await progressOf(account);
      const modules = modulesOf(course).map((module) => {
        const work = progress.workOf(module._id);
        const { opensAt, dueAt, closesAt } = work ?? NO_DATES;
        const quiz = content.quizzes.get(module._id);
        const best = quiz && progress.bestAt(quiz);
        return {
          _id: module._id,
          opensAt,
          dueAt,
          closesAt,
          status: work?.status ?? null,
          grade: best ? showGrade(best.grade, quiz.maxGrade) : null,
          completion: progress.completionOf(module),
          version: versionOf(course, module, [opensAt, dueAt, closesAt]),
        };
      });
      return { course: courseId, progress: progress.shareDone(course), hasGrades: true, modules };
    },

    async setCompletion(account, courseId, moduleId, isDone) {
      const { sections } = await openCourse(account, courseId);
      const module = sections.flatMap(({ modules }) => modules).find(({ _id }) => _id === moduleId);
      if (!module) throw new AppError('not_found');
      if (!module.available) throw new AppError('activity_unavailable');
      if (!canTick(module)) {
        throw new AppError('invalid_request', { userMessage: "This can't be ticked by hand." });
      }
      await (isDone
        ? store
            .insertInto('campus_completions')
            .values({ account_id: account.id, module_id: moduleId })
            .onConflict((row) => row.doNothing())
            .execute()
        : store
            .deleteFrom('campus_completions')
            .where('account_id', '=', account.id)
            .where('module_id', '=', moduleId)
            .execute());
    },

    async listCourseTotals(account) {
      const progress = await progressOf(account);
      return (await ownCourses(account)).map((course) => ({
        course: course.id,
        courseName: course.name,
        grade: gradebookOf(content, course, progress).total?.grade ?? null,
      }));
    },

    getGradebook: async (account, courseId) =>
      gradebookOf(content, await openCourse(account, courseId), await progressOf(account)),
  } satisfies Partial<PlatformWeek>;
}

/** Without case, accents, or Arabic's vowel signs and hamzas. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
