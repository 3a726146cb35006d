import type { OfflineItem } from '#contract/week';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { OfflineContent } from '../../platform';
import { cleanHtml } from '../site/html';
import { filesOf, type MoodleModule } from './sections';

interface MoodlePage {
  coursemodule: number;
  content?: string | null;
}

/** Moodle gives the size of a book's pictures, and not of its text. */
export function offlineContentOf(
  all: MoodleModule[],
  texts: MoodlePage[],
  course: string,
  siteUrl: string,
): OfflineContent {
  const modules = all.filter((one) => one.uservisible && one.visibleoncoursepage !== 0);
  const pages = modules.flatMap(({ id, name }) => {
    const text = texts.find(({ coursemodule }) => coursemodule === id);
    if (!text) return [];
    return {
      _id: `${course}-${id}`,
      course,
      displayName: htmlToText(name),
      displayContent: cleanHtml(text.content, siteUrl),
    };
  });

  const items = modules.flatMap((module): OfflineItem[] => {
    const _id = `${course}-${module.id}`;
    const text = pages.find((page) => page._id === _id)?.displayContent;
    if (text === undefined && module.modname !== 'book') {
      return filesOf(module, course).map(({ file: { name, size }, ...file }) => ({
        type: 'resource',
        _id: file._id,
        name,
        size,
        version: file.version,
      }));
    }
    const size = module.contents.reduce(
      (sum, { filesize }) => sum + (filesize ?? 0),
      Buffer.byteLength(text ?? ''),
    );
    const version = digest(JSON.stringify([text, module.contents]));
    return [
      {
        type: text === undefined ? 'book' : 'page',
        _id,
        name: htmlToText(module.name),
        size,
        version,
      },
    ];
  });
  return { items, pages };
}
