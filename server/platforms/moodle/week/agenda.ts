import type { WorkDates } from '#contract/standing';
import type { AgendaItem } from '#contract/week';
import { escapeHtml, htmlToText } from '../../../html/text';
import { deadlineOf, isWithin, itemsOf, OVERDUE_MS, statusOf, type Work } from '../../deadlines';
import type { Account, Period, PlatformWeek } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import { isComplete } from '../catalogue/sections';
import { cleanHtml } from '../site/html';
import { MAX_ACTION_EVENTS, nullIfRefused, toTime, type Reads } from './reads';
import type { ActionEvent, CalendarEvent, DatedQuiz, MoodleAssignment } from './replies';
import { datesIn, EXPECTED, hasOwnList } from './events';
import { readAssignmentState, readQuizState, targetOf } from './work';

/** Each costs a call, so only this many of the nearest quizzes, and of assignments, are looked at. */
const MAX_DEADLINES = 50;
const MAX_EVENT_PLACES = 30;

/** A workshop has two phases that open and close, which only its events' names tell apart. */
function nameOf({ name, eventtype }: ActionEvent | CalendarEvent, activityName?: string | null) {
  const isPlain = ['open', 'close', 'due', EXPECTED].includes(eventtype);
  return htmlToText((isPlain && activityName) || name);
}

export function createAgenda(url: string, reads: Reads, contents: MoodleContents) {
  /** The first request: it needs nothing but the token. */
  async function survey(account: Account, period: Period) {
    const now = Date.now();
    const [own, quizzes, assignments, late, coming] = await Promise.all([
      reads.ownCourses(account),
      reads.quizzes(account),
      reads.assignments(account),
      reads.actionEvents(account, { from: now - OVERDUE_MS, to: now }),
      period.to > now
        ? reads.actionEvents(account, { from: Math.max(now, period.from), to: period.to })
        : [],
      reads.attemptListFunction(account),
    ]);
    const todo = [...new Map([...late, ...coming].map((one) => [one.id, one])).values()];
    // A long backlog fills Moodle's list before it gets to the latest, which matter most.
    const unlisted = { from: (late[MAX_ACTION_EVENTS - 1]?.timestart ?? Infinity) * 1000, to: now };

    function placeOf(courseId: number | null | undefined) {
      const course = own.find(({ id }) => id === courseId);
      return course
        ? { course: String(course.id), courseName: htmlToText(course.fullname) }
        : { course: null, courseName: null };
    }
    const about = (
      modname: string,
      course: number,
      cmid: number,
      name: string,
      instance?: number,
    ) => ({
      ...placeOf(course),
      moduleId: String(cmid),
      name: htmlToText(name),
      target: targetOf(modname, course, cmid, instance),
      link: `${url}/mod/${modname}/view.php?id=${cmid}`,
    });

    return {
      account,
      own,
      quizzes,
      todo,
      placeOf,
      about,

      /** With those still to do from before the period: they are overdue, or have an extension. */
      assignments: assignments.filter(
        ({ cmid, allowsubmissionsfromdate, duedate, cutoffdate }) =>
          [allowsubmissionsfromdate, duedate, cutoffdate].some((at) =>
            isWithin(period, toTime(at)),
          ) ||
          isWithin(unlisted, toTime(duedate)) ||
          todo.some(({ instance }) => instance === cmid),
      ),

      quizWork: async (quiz: DatedQuiz): Promise<Work> => ({
        ...about('quiz', quiz.course, quiz.coursemodule, quiz.name, quiz.id),
        ...(await readQuizState(reads, account, quiz)),
      }),

      assignmentWork: async (one: MoodleAssignment): Promise<Work> => ({
        ...about('assign', one.course, one.cmid, one.name),
        ...(await readAssignmentState(reads, account, one)),
      }),

      /** What Moodle's timeline asks for, apart from quizzes' and assignments' own dates. */
      otherWork: todo.flatMap((event): Work[] => {
        const { modulename, instance: cmid, course, eventtype } = event;
        const dates = datesIn(event);
        if (!dates || !modulename || !cmid || !course) return [];
        const quiz = quizzes.find(({ coursemodule }) => coursemodule === cmid);
        const facts = about(modulename, course.id, cmid, '', quiz?.id);
        const name = nameOf(event, event.activityname);
        return [
          {
            ...facts,
            ...dates,
            name,
            moduleId: `${cmid}-${eventtype}`,
            status: statusOf('todo', dates),
          },
        ];
      }),
    };
  }
  type Survey = Awaited<ReturnType<typeof survey>>;

  /** Only its course's outline tells a calendar event's module, and whether that is complete. */
  async function workBehind(
    found: Survey,
    event: CalendarEvent,
    dates: WorkDates,
  ): Promise<Work[]> {
    const { modulename, instance, courseid, eventtype } = event;
    if (!courseid || !found.own.some(({ id }) => id === courseid)) return [];
    const modules = await contents.listModules(found.account, String(courseid));
    const module = modules.find((one) => one.modname === modulename && one.instance === instance);
    if (!module) return [];
    const isAsked = module.completiondata ?? found.todo.some((one) => one.instance === module.id);
    return [
      {
        ...found.about(module.modname, courseid, module.id, '', module.instance),
        ...dates,
        name: nameOf(event, module.name),
        moduleId: `${module.id}-${eventtype}`,
        status: isAsked ? statusOf(isComplete(module) ? 'done' : 'todo', dates) : null,
      },
    ];
  }

  async function plainItem(
    found: Survey,
    event: CalendarEvent,
    index: number,
  ): Promise<AgendaItem> {
    const { id, name, description, timestart, timeduration, courseid } = event;
    const where =
      index < MAX_EVENT_PLACES && (await reads.eventPlace(found.account, id).catch(nullIfRefused));
    const place = found.placeOf(courseid);
    return {
      _id: `event:${id}`,
      kind: 'event',
      at: timestart * 1000,
      endsAt: toTime(timeduration && timestart + timeduration),
      name: htmlToText(name),
      ...place,
      status: null,
      isExtended: false,
      displayText:
        (where ? `<p>${escapeHtml(htmlToText(where))}</p>` : '') + cleanHtml(description, url),
      target: place.course === null ? null : { type: 'course', id: place.course },
      link: `${url}/calendar/view.php?view=day&time=${timestart}`,
    };
  }

  async function readCalendar(found: Survey, groupIds: number[], period: Period) {
    const courseIds = found.own.map(({ id }) => id);
    const events = await reads.calendarEvents(found.account, courseIds, groupIds, period);
    const plain = events
      .filter((one) => !datesIn(one) && !hasOwnList(one.modulename))
      .filter(
        (one) =>
          one.timestart * 1000 <= period.to &&
          (one.timestart + one.timeduration) * 1000 >= period.from,
      )
      .sort((a, b) => a.timestart - b.timestart);
    const [items, work] = await Promise.all([
      Promise.all(plain.map((event, index) => plainItem(found, event, index))),
      Promise.all(
        events.flatMap((event) => {
          const dates = event.modulename ? datesIn(event) : null;
          return dates ? workBehind(found, event, dates) : [];
        }),
      ),
    ]);
    return { items, work: work.flat() };
  }

  return {
    async listAgenda(account, period) {
      const [found, groupIds] = await Promise.all([
        survey(account, period),
        reads.groupIds(account),
      ]);
      const quizzes = found.quizzes.filter(({ timeopen, timeclose }) =>
        [timeopen, timeclose].some((at) => isWithin(period, toTime(at))),
      );
      const [calendar, ...listed] = await Promise.all([
        readCalendar(found, groupIds, period),
        ...quizzes.map(found.quizWork),
        ...found.assignments.map(found.assignmentWork),
      ]);
      const all = [...listed, ...found.otherWork, ...calendar.work];
      const work = [...new Map(all.map((one) => [one.moduleId, one])).values()];
      return [...work.flatMap((one) => itemsOf(one, period)), ...calendar.items];
    },

    async listDeadlines(account, period) {
      const found = await survey(account, period);
      const quizzes = found.quizzes
        .filter(({ timeclose }) => isWithin(period, toTime(timeclose)))
        .sort((a, b) => a.timeclose - b.timeclose);
      const distance = (one: MoodleAssignment) =>
        Math.abs((one.duedate || one.cutoffdate) * 1000 - Date.now());
      const assignments = found.assignments.toSorted((a, b) => distance(a) - distance(b));
      const listed = await Promise.all([
        ...quizzes.slice(0, MAX_DEADLINES).map(found.quizWork),
        ...assignments.slice(0, MAX_DEADLINES).map(found.assignmentWork),
      ]);
      const items = [...listed, ...found.otherWork].flatMap((one) => deadlineOf(one, period));
      // An activity may have a date by which it should be complete, as well as its own.
      const latestFirst = items.sort((a, b) => b.at - a.at);
      return [...new Map(latestFirst.map((item) => [item.link, item])).values()];
    },
  } satisfies Partial<PlatformWeek>;
}
