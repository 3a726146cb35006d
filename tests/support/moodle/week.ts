const DAY_S = 24 * 3600;
const OTHER_COURSES = ['Genetics', 'Immunology', 'Nutrition', 'Statistics', 'English', 'Skills'];

export const WEEK_FILES = {
  '/41/mod_resource/content/1/cycle.pdf': ['application/pdf', 'The cardiac cycle'],
  '/42/mod_assign/introattachment/0/template.pdf': ['application/pdf', 'A template'],
  '/43/assignfeedback_file/feedback_files/1/marked.pdf': ['application/pdf', 'Marked'],
  '/45/mod_book/chapter/1/index.html': ['text/html', '<h3>Pressure</h3><p>Sit quietly.</p>'],
  '/45/mod_book/chapter/2/index.html': [
    'text/html',
    '<h3>Pressure</h3><h4>Sounds</h4><p>Listen.<img src="cuff.png" alt="On the arm"></p>',
  ],
  '/45/mod_book/chapter/2/cuff.png': ['image/png', 'A cuff'],
};

/**
 * Gives the stand-in's `student` ten courses and a week in them. Course 7 has most of it. Course 8
 * is in a hidden category, 9 hides its gradebook, and 16 only lets guests in.
 */
export function fillWeek(site) {
  const day = (n) => site.now() + n * DAY_S;
  const file = (path, rest = {}) => ({
    type: 'file',
    filename: path.split('/').at(-1),
    filesize: WEEK_FILES[path][1].length,
    fileurl: `${site.url}/webservice/pluginfile.php${path}`,
    ...rest,
  });
  const add = (course, id, modname, name, rest = {}) =>
    site.activities.push({ course, id, instance: id + 100, modname, name, ...rest });
  const announce = (course, id, name, message, timecreated) =>
    add(course, id, 'forum', 'Announcements', {
      type: 'news',
      threads: [{ id, name, posts: [{ id: id * 10, message, timecreated }] }],
    });

  const own = [
    { id: 7, fullname: 'Physiology', categoryid: 5 },
    { id: 8, fullname: 'Ethics', categoryid: 99 },
    { id: 9, fullname: 'Pharmacology', categoryid: 5, showgrades: false },
    ...OTHER_COURSES.map((fullname, n) => ({ id: 10 + n, fullname, categoryid: 5 })),
  ];
  site.courses.push(...own, { id: 16, fullname: 'Library', categoryid: 5, admitsGuests: true });
  site.users.student.courses.push(...own.map(({ id }) => id));

  const lecture = file('/41/mod_resource/content/1/cycle.pdf');
  add(7, 41, 'resource', 'Lecture', { completion: 2, contents: [lecture] });
  add(7, 42, 'assign', 'Lab report', {
    intro: '<p>Two pages.</p>',
    files: ['/42/mod_assign/introattachment/0/template.pdf'],
    duedate: day(-20),
    cutoffdate: day(-18),
    extensionduedate: day(3),
  });
  add(7, 43, 'assign', 'ECG report', {
    duedate: day(-5),
    submitted: { at: day(-4), text: '<p>My tracings.</p>' },
    marked: {
      grade: 17,
      text: '<p>Clear.<script>alert(1)</script></p>',
      file: '/43/assignfeedback_file/feedback_files/1/marked.pdf',
    },
  });
  add(7, 44, 'assign', 'Worksheet', { duedate: day(-10) });
  const structure = [{ href: '1/index.html', subitems: [{ href: '2/index.html' }] }];
  add(7, 45, 'book', 'Manual', {
    completion: 1,
    contents: [
      { type: 'content', filename: 'structure', content: JSON.stringify(structure) },
      file('/45/mod_book/chapter/1/index.html', { filepath: '/1/', content: 'Pressure' }),
      file('/45/mod_book/chapter/2/index.html', { filepath: '/2/', content: 'Sounds' }),
    ],
  });
  announce(7, 46, 'The midterm has moved', '<p>It is <b>two days</b> later.</p>', day(-1));
  const posts = [null, 1, 1, 2].map((parentid, n) => ({
    id: n + 1,
    parentid,
    message: `<p>Post ${n + 1}</p>`,
    timecreated: day(-2) + n,
  }));
  add(7, 47, 'forum', 'Questions', { type: 'general', threads: [{ id: 47, name: 'S2', posts }] });
  add(16, 48, 'assign', 'Search exercise', { duedate: day(5) });
  for (const { id } of own.slice(1)) {
    announce(id, 50 + id, 'Welcome', '<p>Welcome.</p>', day(-60));
    add(id, 70 + id, 'assign', 'Essay', { duedate: day(10 + id) });
  }

  site.events.push({
    ...{ id: 1, courseid: 7, name: 'Practical', location: 'Laboratory 2' },
    ...{ timestart: day(4), timeduration: 7200 },
  });
  const item = (id, itemname, grade, rest = {}) =>
    site.gradeItems.push({
      course: 7,
      id,
      itemname,
      itemtype: 'manual',
      grade,
      grademax: 20,
      ...rest,
    });
  item(1, 'ECG report', 17, { itemmodule: 'assign', cmid: 43, feedback: '<p>Clear.</p>' });
  item(2, 'Oral', 13.37, { letter: 'D' });
  item(3, 'Spot test', 4.44, { gradeishidden: true, feedback: 'Not yet released' });
  item(4, null, 30, { itemtype: 'course', grademax: 40 });
}
