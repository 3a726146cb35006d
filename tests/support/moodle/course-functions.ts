import { refuse } from './refusal';
import { WEEK_FILES } from './week';
import { weekFunctions } from './week-functions';

const LATER = {
  uservisible: false,
  availabilityinfo: 'Available from <strong>1 May 2040</strong>',
};

export const ARABIC_NAME = 'محاضرة ١.pdf';
/** By path below `pluginfile.php`: the media type and the content. */
export const FILES = {
  [`/31/mod_resource/content/1/${ARABIC_NAME}`]: ['application/pdf', 'Lecture one'],
  '/32/mod_folder/content/1/notes.txt': ['text/plain', 'Top notes'],
  '/32/mod_folder/content/1/old/notes.txt': ['text/plain', 'Old notes'],
  '/32/mod_folder/content/1/codes.json': ['application/json', '{"errorcode":"invalidtoken"}'],
  '/33/mod_page/content/1/coat.png': ['image/png', 'A coat'],
  ...WEEK_FILES,
};

export const categories = () => [
  { id: 5, name: 'Year 2', parent: 0, sortorder: 30_000, coursecount: 2 },
  { id: 2, name: 'Year 1', parent: 0, sortorder: 10_000, coursecount: 0 },
  { id: 3, name: 'Bones &amp; joints', parent: 2, sortorder: 20_000, coursecount: 3 },
];

export const courses = () => [
  { id: 1, fullname: 'Front page', categoryid: 0 },
  { id: 2, fullname: 'Anatomy &amp; Physiology', categoryid: 3 },
  { id: 3, fullname: 'Biochemistry', categoryid: 3, key: '' },
  { id: 4, fullname: 'Histology', categoryid: 3, key: 'lens40' },
  { id: 5, fullname: 'Pathology', categoryid: 5 },
  { id: 6, fullname: 'Drafts', categoryid: 5, isHidden: true },
];

function anatomySections(site) {
  const module = (id, modname, name, rest = {}) => ({
    id,
    instance: id + 40,
    modname,
    name,
    url: `${site.url}/mod/${modname}/view.php?id=${id}`,
    ...rest,
  });
  const addressOf = (path) =>
    site.hasNoSlashArguments
      ? `${site.url}/webservice/pluginfile.php?file=${encodeURIComponent(path)}&forcedownload=1`
      : `${site.url}/webservice/pluginfile.php${encodeURI(path)}?forcedownload=1`;
  const filesIn = (area) =>
    Object.entries(FILES)
      .filter(([path]) => path.startsWith(area))
      .map(([path, [mimetype, body]]) => ({
        type: 'file',
        filename: path.split('/').at(-1),
        filepath: path.slice(area.length).replace(/[^/]+$/, ''),
        filesize: body.length,
        fileurl: addressOf(path),
        timemodified: 1000,
        mimetype,
      }));

  const week = [
    module(10, 'label', 'Bring a coat', { url: undefined, description: '<p>Bring a coat</p>' }),
    module(11, 'resource', 'Lecture', { contents: filesIn('/31/mod_resource/content/1') }),
    module(12, 'folder', 'Handouts', { contents: filesIn('/32/mod_folder/content/1') }),
    module(13, 'page', 'Lab rules', { completion: 2 }),
    module(14, 'url', 'Atlas', {
      contents: [{ type: 'url', fileurl: 'https://atlas.example/?a=1&b=2' }],
    }),
    module(15, 'forum', 'Q &amp; A'),
    module(16, 'assign', 'Report'),
    module(17, 'page', 'Model answers', LATER),
    module(18, 'page', 'Linked from elsewhere', { visibleoncoursepage: 0 }),
    module(19, 'subsection', 'Extras', { url: undefined, customdata: '{"sectionid":"24"}' }),
  ];
  return [
    { id: 21, name: 'Week 1', summary: '<p>The thorax</p>', modules: week },
    { id: 22, name: 'Week 2', ...LATER, modules: [] },
    { id: 24, name: 'Extras', component: 'mod_subsection', modules: [module(20, 'chat', 'Chat')] },
  ];
}

/** The web service functions for browsing. Each takes the user and the call's parameters. */
export function courseFunctions(site) {
  const findCourse = (id) =>
    site.courses.find((course) => course.id === Number(id)) ?? refuse('invalidrecord');

  function sectionsOf(course) {
    const modules = site.quizzes
      .filter((quiz) => quiz.course === course.id)
      .map(({ id, name }) => ({ id: 500 + id, instance: id, modname: 'quiz', name }));
    const quizzes = { id: course.id * 100, name: 'Quizzes', modules };
    if (course.id === 2) return [...anatomySections(site), quizzes];
    const activities = activitiesOf(course).map((one) => {
      const { id, instance, modname, name, contents, completion, isComplete } = one;
      const completiondata = completion && { state: Number(Boolean(isComplete)) };
      return { id, instance, modname, name, contents, completion, completiondata };
    });
    const week = { id: course.id * 100 + 1, name: 'This week', modules: activities };
    return activities.length > 0 ? [week, quizzes] : [quizzes];
  }

  const activitiesOf = ({ id }) => site.activities.filter(({ course }) => course === id);
  const mayEnter = (user, course) =>
    !user.blockedBy && (user.courses.includes(course.id) || course.admitsGuests);

  function progressIn(course) {
    const tracked = activitiesOf(course).filter(({ completion }) => completion);
    const done = tracked.filter(({ isComplete }) => isComplete);
    return tracked.length > 0 ? (100 * done.length) / tracked.length : null;
  }

  return {
    ...weekFunctions(site),

    core_user_get_user_preferences(user) {
      site.requireUnblocked(user);
      return { preferences: [] };
    },

    core_course_get_categories: (user) => (user.blockedBy ? [] : site.categories),

    core_course_get_courses_by_field(user, { field, value }) {
      const matches = (course) =>
        !field ||
        value.split(',').includes(String(course[field === 'category' ? 'categoryid' : 'id']));
      const found = site.courses.filter((course) => !course.isHidden && matches(course));
      return {
        courses: found.map(({ key, ...course }) => ({
          ...course,
          ...(mayEnter(user, course) && { format: 'topics' }),
          enrollmentmethods: key === undefined ? ['manual'] : ['manual', 'self'],
        })),
      };
    },

    core_enrol_get_users_courses(user, { userid }) {
      if (Number(userid) !== user.id) refuse('invalidparameter');
      return user.courses.map(findCourse).flatMap((course) => {
        const { id, fullname, categoryid: category, showgrades, isHidden } = course;
        return isHidden ? [] : { id, fullname, category, showgrades, progress: progressIn(course) };
      });
    },

    enrol_self_enrol_user(user, { courseid, password = '' }) {
      const course = findCourse(courseid);
      if (course.isHidden) refuse('coursehidden');
      if (course.key === undefined) refuse('canntenrol');
      const failure = (warningcode) => ({ status: false, warnings: [{ warningcode }] });
      if (user.courses.includes(course.id)) return failure('1');
      if (course.key && password !== course.key) return failure('4');
      user.courses.push(course.id);
      return { status: true, warnings: [] };
    },

    core_course_get_contents(user, { courseid }) {
      const course = findCourse(courseid);
      if (course.categoryid === 0) return [];
      return mayEnter(user, course) && !course.isHidden
        ? sectionsOf(course)
        : refuse('errorcoursecontextnotvalid');
    },

    mod_page_get_pages_by_courses() {
      const picture = `${site.url}/webservice/pluginfile.php/33/mod_page/content/1/coat.png`;
      const content = `<p>Wear this.<script>alert(1)</script><img src="${picture}" alt="A coat"></p>`;
      return { pages: [{ coursemodule: 13, content }] };
    },

    mod_page_view_page: () => ({ status: true }),
  };
}
