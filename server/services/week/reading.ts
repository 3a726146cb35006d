import type { Assignment, Book, Chapter, Forum, Thread, ThreadSummary } from '#contract/reading';
import { sanitise, webLink } from '../../html/sanitise';
import { htmlToText } from '../../html/text';
import type { PlatformThread, PlatformThreadSummary, PlatformWeek } from '../../platforms/platform';
import type { Store } from '../../store/store';
import { findThreadReads, saveThreadRead } from '../../store/week';
import type { Caller } from '../sessions';

const THREADS_A_PAGE = 20;
const POSTS_A_PAGE = 50;
const MAX_ANNOUNCEMENTS = 50;
const EXCERPT_LENGTH = 200;
/** Rounds can't tell what was read elsewhere, so an older thread is never called new. */
const NEW_FOR_MS = 14 * 24 * 3_600_000;

/** Forums, books and assignments, sanitised and with what the student has read. */
export function createReading(store: Store, platform: PlatformWeek) {
  async function summarise(userId: string, threads: PlatformThreadSummary[]) {
    const ids = threads.map(({ _id }) => _id);
    const reads = await findThreadReads(store, userId, ids);
    return threads.map(({ messageHtml, ...thread }): ThreadSummary => {
      const readUpTo = Math.max(reads.get(thread._id) ?? 0, Date.now() - NEW_FOR_MS);
      return { ...thread, excerpt: excerptOf(messageHtml), isNew: thread.updatedAt > readUpTo };
    });
  }

  return {
    async listNews({ account, userId }: Caller): Promise<ThreadSummary[]> {
      const all = await platform.listAnnouncements(account);
      const newest = all.toSorted((a, b) => b.updatedAt - a.updatedAt);
      return summarise(userId, newest.slice(0, MAX_ANNOUNCEMENTS));
    },

    async forum({ account, userId }: Caller, id: string, page: number): Promise<Forum> {
      const forum = await platform.getForum(account, id, { number: page, size: THREADS_A_PAGE });
      const threads = await summarise(userId, forum.threads);
      return { ...forum, displayIntro: sanitise(forum.displayIntro), threads };
    },

    async thread({ account }: Caller, id: string, page: number): Promise<Thread> {
      const { updatedAt, posts, ...thread } = await platform.getThread(account, id);
      const end = (page + 1) * POSTS_A_PAGE;
      const shown = inReplyOrder(posts).slice(end - POSTS_A_PAGE, end);
      return {
        ...thread,
        posts: shown.map((post) => ({ ...post, displayMessage: sanitise(post.displayMessage) })),
        hasMore: posts.length > end,
      };
    },

    async noteRead({ account, userId }: Caller, id: string): Promise<void> {
      const { updatedAt } = await platform.getThread(account, id);
      // The platform's clock may be ahead, and its list may count changes that no post shows.
      await saveThreadRead(store, userId, id, Math.max(updatedAt, Date.now()));
    },

    async book({ account }: Caller, id: string): Promise<Book> {
      const book = await platform.getBook(account, id);
      return { ...book, displayIntro: sanitise(book.displayIntro) };
    },

    async chapter({ account }: Caller, id: string): Promise<Chapter> {
      const chapter = await platform.getChapter(account, id);
      return { ...chapter, displayContent: sanitise(chapter.displayContent) };
    },

    async assignment({ account }: Caller, id: string): Promise<Assignment> {
      const { submission, feedback, ...brief } = await platform.getAssignment(account, id);
      return {
        ...brief,
        displayIntro: sanitise(brief.displayIntro),
        submission: submission && { ...submission, displayText: sanitise(submission.displayText) },
        feedback: feedback && { ...feedback, displayText: sanitise(feedback.displayText) },
        handInLink: webLink(brief.handInLink),
      };
    },
  };
}

function excerptOf(html: string): string {
  const text = htmlToText(sanitise(html)).replace(/\s+/g, ' ').trim();
  if (text.length <= EXCERPT_LENGTH) return text;
  return `${text.slice(0, EXCERPT_LENGTH).replace(/( \S*|\p{Cs})$/u, '')}…`;
}

/** A reply whose parent the student may not see stands at the top level. */
function inReplyOrder(posts: PlatformThread['posts']): Thread['posts'] {
  const ids = new Set(posts.map(({ _id }) => _id));
  const replies = new Map<string | null, PlatformThread['posts']>();
  for (const post of posts) {
    const parent = post.parent !== null && ids.has(post.parent) ? post.parent : null;
    replies.set(parent, [...(replies.get(parent) ?? []), post]);
  }
  const below = (parent: string | null, depth: number): Thread['posts'] =>
    (replies.get(parent) ?? []).flatMap((post) => [
      { ...post, depth },
      ...below(post._id, depth + 1),
    ]);
  return below(null, 0);
}
