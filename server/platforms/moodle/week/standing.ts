import { z } from 'zod';
import type { Completion, WorkDates, WorkStatus } from '#contract/standing';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import { OVERDUE_MS, statusOf } from '../../deadlines';
import type { Account, PlatformModuleStanding, PlatformWeek } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import { isComplete, type MoodleModule } from '../catalogue/sections';
import { moodleId, type MoodleClient } from '../site/client';
import { isRefusal } from '../site/refusals';
import { datesIn } from './events';
import { gradeIn, nullIfHidden } from './grades';
import { toTime, type Reads } from './reads';
import type { ActionEvent, OwnCourse } from './replies';
import { assignmentState, quizDates, readAssignmentState, readQuizState } from './work';

const MANUAL_COMPLETION = 1;
/** A condition's states, of which 3 is a grade that fails. */
const MET = [1, 2];
/** Each costs a call. Those past it, the undated and oldest, come without a status. */
const MAX_QUIZZES_ASKED = 50;

export function progressIn(course: OwnCourse | undefined): number | null {
  return typeof course?.progress === 'number' ? course.progress / 100 : null;
}

function completionOf(module: MoodleModule): Completion | null {
  const { completion, completiondata: data } = module;
  if (!data?.istrackeduser) return null;
  return {
    isDone: isComplete(module),
    canTick: completion === MANUAL_COMPLETION,
    conditions: data.details.map(({ rulevalue }) => ({
      text: htmlToText(rulevalue.description),
      isMet: MET.includes(rulevalue.status),
    })),
  };
}

/** Each type of activity has its own names for them. */
function datesOf({ dates }: MoodleModule): WorkDates {
  const find = (name: RegExp) =>
    toTime(dates.find(({ dataid }) => name.test(dataid ?? ''))?.timestamp ?? 0);
  return {
    opensAt: find(/^(timeopen|available|timeavailablefrom|submissionstart)$/),
    dueAt: find(/^duedate$/),
    closesAt: find(/^(timeclose|deadline|timeavailableto|submissionend)$/),
  };
}

/** Moodle's timeline alone says what else is still to do, and by when it should be complete. */
function withTimeline(own: WorkDates, status: WorkStatus | null, events: ActionEvent[]) {
  const asked = events.flatMap((event) => datesIn(event) ?? []);
  if (asked.length === 0 || status === 'done') return { ...own, status };
  const dates = { ...own, dueAt: own.dueAt ?? asked.find(({ dueAt }) => dueAt)?.dueAt ?? null };
  return { ...dates, status: statusOf(status === 'started' ? status : 'todo', dates) };
}

export function createStanding(client: MoodleClient, reads: Reads, contents: MoodleContents) {
  async function readCourse(account: Account, courseId: string) {
    const course = moodleId(courseId);
    const [all, ownCourses] = await Promise.all([
      contents.listModules(account, courseId),
      reads.ownCourses(account),
    ]);
    const modules = all.filter((one) => one.uservisible && one.visibleoncoursepage !== 0);
    const own = ownCourses.find(({ id }) => id === course);
    const has = (modname: string) => modules.some((one) => one.modname === modname);
    const [quizzes, assignments, forums, todo, grades] = await Promise.all([
      has('quiz') ? reads.quizzes(account, course) : [],
      has('assign') ? reads.assignments(account, course) : [],
      has('forum') ? reads.forums(account, course) : [],
      own ? reads.courseActionEvents(account, course, Date.now() - OVERDUE_MS) : [],
      own && own.showgrades !== false
        ? reads.gradeItems(account, course).catch(nullIfHidden)
        : null,
      has('quiz') && reads.attemptListFunction(account),
    ]);
    return { modules, own, quizzes, assignments, forums, todo, grades };
  }

  return {
    async getStanding(account, courseId) {
      const { modules, own, quizzes, assignments, forums, todo, grades } = await readCourse(
        account,
        courseId,
      );
      function gradeFor(cmid: number) {
        const item = grades?.find((one) => one.cmid === cmid);
        return item ? gradeIn(item) : null;
      }
      const asked = quizzes
        .filter(({ coursemodule }) => own && !gradeFor(coursemodule))
        .sort((a, b) => b.timeclose - a.timeclose || b.id - a.id)
        .slice(0, MAX_QUIZZES_ASKED);

      async function stateOf(module: MoodleModule) {
        const quiz = quizzes.find(({ coursemodule }) => coursemodule === module.id);
        if (quiz && asked.includes(quiz)) return readQuizState(reads, account, quiz);
        if (quiz) return { ...quizDates(quiz), status: gradeFor(module.id) && ('done' as const) };
        const assignment = assignments.find(({ cmid }) => cmid === module.id);
        if (!assignment) return { ...datesOf(module), status: null };
        return own
          ? readAssignmentState(reads, account, assignment)
          : assignmentState(assignment, null);
      }

      async function present(module: MoodleModule): Promise<PlatformModuleStanding> {
        const { opensAt, dueAt, closesAt, status } = await stateOf(module);
        const dates = { opensAt, dueAt, closesAt };
        const events = todo.filter(({ instance }) => instance === module.id);
        const brief = assignments.find(({ cmid }) => cmid === module.id)?.intro;
        const threads = forums.find(({ cmid }) => cmid === module.id)?.numdiscussions;
        const files = module.contents.map((one) => [one.filename, one.filesize, one.timemodified]);
        return {
          _id: String(module.id),
          ...withTimeline(dates, status, events),
          grade: gradeFor(module.id),
          completion: completionOf(module),
          version: digest(JSON.stringify([module.name, dates, files, threads, brief])),
        };
      }

      return {
        course: courseId,
        progress: progressIn(own),
        hasGrades: grades !== null,
        modules: await Promise.all(modules.map(present)),
      };
    },

    async setCompletion(account, courseId, moduleId, isDone) {
      const cmid = moodleId(moduleId);
      const module = (await contents.listModules(account, courseId)).find(({ id }) => id === cmid);
      if (!module) throw new AppError('not_found');
      if (!module.uservisible) throw new AppError('activity_unavailable');
      const notByHand = new AppError('invalid_request', {
        userMessage: "This can't be ticked by hand.",
      });
      if (!completionOf(module)?.canTick) throw notByHand;
      try {
        const name = 'core_completion_update_activity_completion_status_manually';
        await client.call(account, name, { cmid, completed: Number(isDone) }, z.unknown());
      } catch (error) {
        if (isRefusal(error, 'requireloginerror', 'nopermissions'))
          throw new AppError('activity_unavailable');
        throw isRefusal(error, 'cannotmanualctrack', 'completionnotenabled') ? notByHand : error;
      } finally {
        // A tick may unlock other activities.
        contents.forgetOutline(account, courseId);
      }
    },
  } satisfies Partial<PlatformWeek>;
}
