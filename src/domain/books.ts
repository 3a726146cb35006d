import { paths } from './paths';

export const CHAPTER_PARAM = 'chapter';

export const chapterPath = (book: string, chapter: string) =>
  `${paths.book(book)}?${CHAPTER_PARAM}=${encodeURIComponent(chapter)}`;
