export default {
  title: 'Administration',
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
