import { parse } from 'node-html-parser';
import { z } from 'zod';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { PlatformWeek } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import type { MoodleModule } from '../catalogue/sections';
import { moodleId } from '../site/client';
import { fileRefOf, type MoodleFiles } from '../site/files';
import { cleanHtml, elementsIn } from '../site/html';
import { splitId } from './forums';
import type { Reads } from './reads';

const entry = z.object({ href: z.string().optional() });
const structure = z.array(entry.extend({ subitems: z.array(entry).default([]) }));
/** What Moodle puts above a chapter's own text, unless the book has its own titles. */
const TITLES = /^<h3>.*?<\/h3>(<h4>.*?<\/h4>)?/s;
const NOT_BESIDE_IT = /^([a-z][\w+.-]*:|[/#]|$)/i;

/** Each chapter is a file named `index.html`, in a folder named after its id. */
function chaptersOf({ contents }: MoodleModule) {
  const json = contents.find(({ filename }) => filename === 'structure')?.content ?? '[]';
  const below = structure.parse(JSON.parse(json)).flatMap(({ subitems }) => subitems);
  return contents.flatMap(({ filename, filepath, fileurl, content }) => {
    const id = /^\/(\d+)\/$/.exec(filepath ?? '')?.[1];
    if (filename !== 'index.html' || !id || typeof content !== 'string') return [];
    const isSubchapter = below.some(({ href }) => href === `${id}/index.html`);
    return { id: Number(id), title: htmlToText(content), isSubchapter, address: fileurl ?? '' };
  });
}

/** A chapter names its pictures and files as lying beside it. */
function withWholeAddresses(html: string, chapterAddress: string): string {
  const root = parse(html);
  for (const element of elementsIn(root)) {
    for (const name of ['src', 'href', 'data']) {
      const address = element.getAttribute(name)?.trim() ?? '';
      if (NOT_BESIDE_IT.test(address) || !URL.canParse(address, chapterAddress)) continue;
      element.setAttribute(name, new URL(address, chapterAddress).href);
    }
  }
  return root.toString();
}

export function createBooks(
  url: string,
  reads: Reads,
  contents: MoodleContents,
  files: MoodleFiles,
) {
  return {
    async getBook(account, id) {
      const { module, heading } = await contents.openModule(account, id, 'book');
      const books = await reads.books(account, moodleId(heading.course));
      return {
        ...heading,
        displayIntro: cleanHtml(books.find((one) => one.coursemodule === module.id)?.intro, url),
        chapters: chaptersOf(module).map(({ id: own, title, isSubchapter }) => ({
          _id: `${id}-${own}`,
          title,
          isSubchapter,
        })),
      };
    },

    async getChapter(account, id) {
      const [book, own] = splitId(id);
      const { module } = await contents.findModule(account, book, 'book');
      const chapter = chaptersOf(module).find((one) => one.id === own);
      const path = chapter && fileRefOf(chapter.address, url);
      if (!path) throw new AppError('not_found');
      const html = (await files.readText(account, path)).replace(TITLES, '');
      const displayContent = cleanHtml(
        withWholeAddresses(html, `${url}/pluginfile.php${path}`),
        url,
      );
      return { _id: id, book, title: chapter.title, displayContent };
    },
  } satisfies Partial<PlatformWeek>;
}
