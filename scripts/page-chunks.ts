import type { Rolldown } from 'vite';

export const BAR = 'src/pages/shell/navigation.tsx';
export const PAGES = {
  home: 'src/pages/home/home-page.tsx',
  course: 'src/pages/course/course-page.tsx',
  quiz: 'src/pages/quiz-page.tsx',
  attempt: 'src/pages/attempt/attempt-page.tsx',
};

/**
 * Gives each page on the way to a question one file, and what they share another. Left alone, the
 * bundler makes a file of every icon that two pages use, and each file costs a phone a request.
 */
export function pageChunk(id: string, graph: Rolldown.ChunkingContext): string | null {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  const isUsedBy = (path: string) => [...users].some((user) => user.endsWith(path));
  const pages = Object.entries(PAGES).flatMap(([name, path]) => (isUsedBy(path) ? name : []));
  return isUsedBy(BAR) || pages.length > 1 ? 'common' : (pages[0] ?? null);
}
