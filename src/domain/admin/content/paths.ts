import { adminPaths } from '../paths';

export const contentPaths = {
  newCourse: `${adminPaths.content}/new`,
  course: (id: string) => `${adminPaths.content}/courses/${encodeURIComponent(id)}`,
  courseSettings: (id: string) => `${contentPaths.course(id)}/settings`,
  draft: (id: string) => `${adminPaths.content}/drafts/${encodeURIComponent(id)}`,
};
