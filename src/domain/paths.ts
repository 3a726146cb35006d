const withId = (base: string) => (id: string) => `${base}/${encodeURIComponent(id)}`;

export const paths = {
  home: '/home',
  login: '/login',
  setup: '/setup',
  error: '/error',
  announcements: '/announcements',
  admin: '/admin',
  inbox: '/inbox',
  study: '/study',
  reports: '/reports',
  profile: '/profile',
  details: '/profile/details',
  ownData: '/profile/data',
  forgotPassword: '/forgot-password',
  agenda: '/agenda',
  news: '/news',
  grades: '/grades',
  categories: '/categories',
  join: withId('/join'),
  category: withId('/categories'),
  course: withId('/courses'),
  gradebook: withId('/grades'),
  forum: withId('/forums'),
  thread: withId('/threads'),
  book: withId('/books'),
  assignment: withId('/assignments'),
  page: withId('/pages'),
  lecture: withId('/lectures'),
  quiz: withId('/quizzes'),
  attempt: withId('/attempts'),
  mocks: '/study/mocks',
  mock: withId('/study/mocks'),
};

/** The element id of a slot's question card. */
export function questionAnchor(slot: number): string {
  return `question-${slot}`;
}
