export const profile = {
  language: 'Language',
  more: 'More',
  grades: 'Grades',
  news: 'All announcements',
  inbox: 'Sample inbox',
  data: 'Your data and account',
};
