import { Refusal, refuse } from './refusal';

const MAX_ACTION_EVENTS = 50;
const points = (grade) => grade.toFixed(2);

/**
 * The web service functions behind a student's week. They read `site.activities`, `site.events` and
 * `site.gradeItems`, which `fillWeek` shows the shape of. All students share one state.
 */
export function weekFunctions(site) {
  Object.assign(site, { activities: [], events: [], gradeItems: [], batched: [] });

  const activitiesIn = (modname, user, courseids = user.courses) =>
    site.activities.filter((one) => one.modname === modname && courseids.includes(one.course));
  const find = (modname, instance) =>
    site.activities.find((one) => one.modname === modname && one.instance === Number(instance)) ??
    refuse('invalidrecord');
  const fileAt = (path) => ({
    filename: path.split('/').at(-1),
    fileurl: `${site.url}/webservice/pluginfile.php${path}`,
  });
  const writing = (area, { text, file }) => [
    { editorfields: [{ text }], fileareas: [{ area, files: file ? [fileAt(file)] : [] }] },
  ];
  const view = (modname) => (_user, params) => {
    const activity = find(modname, params[`${modname}id`]);
    if (activity.completion === 2) activity.isComplete = true;
    return { status: true };
  };

  /** An assignment is listed at its due date, whatever its extension, until it is handed in. */
  function timeline(courses, { timesortfrom, timesortto = Infinity, limitnum }) {
    if (limitnum > MAX_ACTION_EVENTS) refuse('limit');
    const events = site.activities
      .filter((one) => courses.includes(one.course) && !one.submitted && !one.isComplete)
      .map(({ id, name, modname, course, duedate, expected }) => ({
        id,
        name: `${name} is due`,
        activityname: name,
        modulename: modname,
        instance: id,
        course: { id: course },
        eventtype: expected ? 'expectcompletionon' : 'due',
        timestart: expected ?? duedate,
      }))
      .filter(({ timestart }) => timestart >= timesortfrom && timestart <= timesortto)
      .sort((a, b) => a.timestart - b.timestart);
    return { events: events.slice(0, limitnum) };
  }

  function gradeItemsIn(user, { courseid, userid }) {
    if (Number(userid) !== user.id) refuse('nopermissions');
    const { showgrades = true } = site.courses.find(({ id }) => id === courseid);
    if (!showgrades) refuse('nopermissiontoviewgrades');
    return site.gradeItems.filter(({ course }) => course === courseid);
  }

  return {
    /** It stops at the first call that fails. An empty list of courses means all one's own. */
    tool_mobile_call_external_functions(user, { requests }) {
      const responses = [];
      for (const request of requests) {
        const params = JSON.parse(request.arguments);
        if (params.courseids?.length === 0) delete params.courseids;
        site.batched.push(request.function);
        try {
          const run = site.functions[request.function] ?? refuse('accessexception');
          responses.push({ error: false, data: JSON.stringify(run(user, params)) });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          responses.push({ error: true, exception: JSON.stringify({ errorcode: error.message }) });
          break;
        }
      }
      return { responses };
    },

    core_course_search_courses(_user, { criteriavalue, page, perpage }) {
      const found = site.courses.filter(
        (one) => !one.isHidden && one.fullname.toLowerCase().includes(criteriavalue.toLowerCase()),
      );
      return { total: found.length, courses: found.slice(page * perpage, (page + 1) * perpage) };
    },

    core_calendar_get_action_events_by_timesort: (user, params) => timeline(user.courses, params),
    core_calendar_get_action_events_by_course: (_, params) => timeline([params.courseid], params),
    core_group_get_course_user_groups: () => ({ groups: [] }),
    core_calendar_get_calendar_events: (_user, { events: { courseids } }) => ({
      events: site.events
        .filter(({ courseid }) => courseids.includes(courseid))
        .map(({ location, ...event }) => ({ ...event, eventtype: 'course' })),
    }),
    core_calendar_get_calendar_event_by_id: (_user, { eventid }) => ({
      event: site.events.find(({ id }) => id === eventid),
    }),

    mod_assign_get_assignments(user, { courseids }) {
      const assignments = activitiesIn('assign', user, courseids).map((one) => {
        const { id, instance, course, name, intro, duedate, cutoffdate, files = [] } = one;
        const dates = { duedate, cutoffdate };
        const introattachments = files.map(fileAt);
        // Moodle sends these whether or not the student has started the clock.
        const { activity, timelimit, submissionattachments } = one;
        const brief = { intro, introattachments, activity, timelimit, submissionattachments };
        return { id: instance, cmid: id, course, name, ...brief, ...dates };
      });
      return { courses: [{ assignments }] };
    },

    mod_assign_get_submission_status(user, { assignid }) {
      const { course, submitted, marked, extensionduedate, timestarted } = find('assign', assignid);
      if (!user.courses.includes(course)) refuse('nopermission');
      const submission = submitted
        ? {
            status: 'submitted',
            timemodified: submitted.at,
            plugins: writing('submission_files', submitted),
          }
        : timestarted && { status: 'new', timestarted };
      const feedback = marked && {
        gradefordisplay: `${points(marked.grade)}&nbsp;/&nbsp;20.00`,
        plugins: writing('feedback_files', marked),
      };
      return { lastattempt: { submission, extensionduedate, canedit: !marked }, feedback };
    },

    mod_forum_get_forums_by_courses: (user, { courseids }) =>
      activitiesIn('forum', user, courseids).map(({ id, instance, course, type, threads }) => ({
        ...{ id: instance, cmid: id, course, type },
        numdiscussions: threads.length,
        cancreatediscussions: type !== 'news',
      })),

    mod_forum_get_forum_discussions(_user, { forumid, page, perpage }) {
      const all = find('forum', forumid).threads.map(({ id, name, posts }) => ({
        id: posts[0].id,
        discussion: id,
        name,
        message: posts[0].message,
        userfullname: 'Hala Mansour',
        created: posts[0].timecreated,
        timemodified: posts.at(-1).timecreated,
        numreplies: posts.length - 1,
      }));
      return { discussions: all.slice(page * perpage, (page + 1) * perpage) };
    },

    mod_forum_get_discussion_posts(_user, { discussionid }) {
      const isIt = ({ id }) => id === discussionid;
      const forum =
        site.activities.find(({ threads }) => threads?.some(isIt)) ??
        refuse('generalexceptionmessage');
      const { name, posts } = forum.threads.find(isIt);
      const author = { id: 3, fullname: 'Hala Mansour' };
      const facts = { subject: name, author, capabilities: { reply: forum.type !== 'news' } };
      return { forumid: forum.instance, posts: posts.map((post) => ({ ...facts, ...post })) };
    },

    mod_book_get_books_by_courses: (user, { courseids }) => ({
      books: activitiesIn('book', user, courseids).map(({ id, intro }) => ({
        coursemodule: id,
        intro,
      })),
    }),

    gradereport_user_get_grade_items(user, params) {
      const gradeitems = gradeItemsIn(user, params).map(({ grade, letter, ...item }) => ({
        ...item,
        graderaw: item.gradeishidden ? null : grade,
        gradeformatted: item.gradeishidden ? '-' : (letter ?? points(grade)),
        rangeformatted: `0&ndash;${item.grademax}`,
      }));
      return { usergrades: [{ gradeitems }] };
    },

    gradereport_user_get_grades_table(user, params) {
      const rows = gradeItemsIn(user, params).map(({ id, feedback, gradeishidden }) => ({
        itemname: { id: `row_${id}_${user.id}` },
        feedback: { content: (!gradeishidden && feedback) || '&nbsp;' },
      }));
      return { tables: [{ tabledata: [...rows, []] }] };
    },

    gradereport_overview_get_course_grades: () => ({
      grades: site.gradeItems
        .filter(({ itemtype }) => itemtype === 'course')
        .map(({ course, grade }) => ({ courseid: course, grade: points(grade) })),
    }),

    core_completion_update_activity_completion_status_manually(_user, { cmid, completed }) {
      const activity = site.activities.find(({ id }) => id === Number(cmid));
      if (activity.completion !== 1) refuse('cannotmanualctrack');
      activity.isComplete = completed === '1';
      return { status: true };
    },

    core_course_view_course: () => ({ status: true }),
    mod_forum_view_forum_discussion: () => ({ status: true }),
    mod_book_view_book: view('book'),
    mod_resource_view_resource: view('resource'),
  };
}
