import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { Account, PlatformThreadSummary, PlatformWeek } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import { moodleId } from '../site/client';
import { cleanHtml } from '../site/html';
import { isRefusal, MISSING } from '../site/refusals';
import { attachmentsOf } from './attachments';
import { toTime, type Reads } from './reads';
import type { Discussion, MoodleForum } from './replies';

/** Pinned ones come first, so there must be room for the newest behind them. */
const LATEST_ANNOUNCEMENTS = { number: 0, size: 10 };

/** A thread's id, like a chapter's, is its module's `activity` and one number more. */
export function splitId(id: string): [activity: string, part: number] {
  const [, activity = '', part = ''] = /^(\d+-\d+)-(\d+)$/.exec(id) ?? [];
  return [activity, moodleId(part)];
}

export function createForums(url: string, reads: Reads, contents: MoodleContents) {
  function summarise(
    forum: MoodleForum,
    courseName: string,
    one: Discussion,
  ): PlatformThreadSummary {
    const forumId = `${forum.course}-${forum.cmid}`;
    // A post may be written ahead, to appear later.
    const posted = Math.max(one.created, one.timestart);
    return {
      _id: `${forumId}-${one.discussion}`,
      forum: forumId,
      course: String(forum.course),
      courseName,
      title: htmlToText(one.name),
      author: one.userfullname ?? null,
      messageHtml: cleanHtml(one.message, url),
      postedAt: posted * 1000,
      updatedAt: Math.max(posted, one.modified, one.timemodified) * 1000,
      replies: one.numreplies,
      isPinned: one.pinned,
    };
  }

  function readPosts(account: Account, discussion: number) {
    return reads.posts(account, discussion).catch((error: unknown) => {
      if (isRefusal(error, 'noviewdiscussionspermission', 'requireloginerror', 'nopermissions')) {
        throw new AppError('activity_unavailable');
      }
      // Moodle meets a discussion that is gone with a programming error.
      throw isRefusal(error, ...MISSING, 'generalexceptionmessage')
        ? new AppError('not_found')
        : error;
    });
  }

  return {
    async listAnnouncements(account) {
      const [own, forums] = await Promise.all([reads.ownCourses(account), reads.forums(account)]);
      const news = forums.filter(
        ({ type, numdiscussions }) => type === 'news' && numdiscussions !== 0,
      );
      const lists = await Promise.all(
        news.map(async (forum) => {
          const name = htmlToText(own.find(({ id }) => id === forum.course)?.fullname ?? '');
          const latest = await reads.discussions(account, forum.id, LATEST_ANNOUNCEMENTS);
          return latest.map((one) => summarise(forum, name, one));
        }),
      );
      return lists.flat();
    },

    async getForum(account, id, page) {
      const { module, heading } = await contents.openModule(account, id, 'forum');
      const forums = await reads.forums(account, moodleId(heading.course));
      const forum = forums.find(({ cmid }) => cmid === module.id);
      if (!forum) throw new AppError('activity_unavailable');
      const discussions = await reads.discussions(account, forum.id, page);
      const shown = page.number * page.size + discussions.length;
      return {
        ...heading,
        displayIntro: cleanHtml(forum.intro, url),
        isAnnouncements: forum.type === 'news',
        threads: discussions.map((one) => summarise(forum, heading.courseName, one)),
        hasMore: discussions.length === page.size && shown !== forum.numdiscussions,

        postLink: forum.cancreatediscussions ? `${url}/mod/forum/post.php?forum=${forum.id}` : null,
      };
    },

    async getThread(account, id) {
      const [forum, discussion] = splitId(id);
      const { module, heading } = await contents.openModule(account, forum, 'forum');
      const { forumid, posts } = await readPosts(account, discussion);
      const first = posts.find(({ parentid }) => !parentid);
      if (forumid !== module.instance || !first) throw new AppError('not_found');
      return {
        _id: id,
        forum,
        forumName: heading.name,
        course: heading.course,
        courseName: heading.courseName,
        title: htmlToText(first.subject),
        posts: posts.map((post) => ({
          _id: String(post.id),
          parent: post.parentid ? String(post.parentid) : null,
          subject: htmlToText(post.subject),
          author: post.author.id ? (post.author.fullname ?? null) : null,
          isMine: String(post.author.id) === account.id,
          postedAt: toTime(post.timecreated),
          isPrivate: post.isprivatereply,
          displayMessage: cleanHtml(post.message, url),
          attachments: attachmentsOf(post.attachments, url),
          replyLink: post.capabilities.reply ? `${url}/mod/forum/post.php?reply=${post.id}` : null,
        })),
        updatedAt: Math.max(...posts.flatMap((one) => [one.timecreated, one.timemodified])) * 1000,
        link: `${url}/mod/forum/discuss.php?d=${discussion}`,
      };
    },
  } satisfies Partial<PlatformWeek>;
}
