const withId = (base: string) => (id: string) => `${base}/${encodeURIComponent(id)}`;

export const paths = {
  home: '/home',
  login: '/login',
  setup: '/setup',
  error: '/error',
  announcements: '/announcements',
  inbox: '/inbox',
  study: '/study',
  reports: '/reports',
  categories: '/categories',
  category: withId('/categories'),
  course: withId('/courses'),
  quiz: withId('/quizzes'),
  attempt: withId('/attempts'),
};

/** The element id of a slot's question card. */
export function questionAnchor(slot: number): string {
  return `question-${slot}`;
}
