export default {
  title: 'Administration',
  firstCourse: {
    title: 'Set up your class',
    text: 'Make a course and upload a paper. Then add your students under People.',
    action: 'Add your first course',
  },
  sections: {
    announcements: 'Announcements',
    reports: 'Reports',
    content: 'Content',
    results: 'Results',
    essays: 'Essays',
    people: 'People',
    status: 'Status',
  },
  showAll: (count: number) => `Show all ${count}`,
  line: (file: string, line: number) => `${file}, line ${line}`,
};
