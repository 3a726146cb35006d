import type { NoticeContent, StudentNotice } from '#contract/notices';
import type { MyCourse } from '#contract/week';
import type { PlatformWeek } from '../platforms/platform';
import { addNotice, listOwnNotices, listStandingAnnouncements, markRead } from '../store/notices';
import { wakeReminders } from '../store/reminders';
import type { Store } from '../store/store';
import type { Caller } from './sessions';

export type NoticeService = ReturnType<typeof createNoticeService>;

/** What students are told: on their first screen until they have read it, and by Telegram if they asked. */
export function createNoticeService(store: Store, platform: Pick<PlatformWeek, 'listMyCourses'>) {
  /** The platform is asked for the student's courses only if they are needed, and not given. */
  async function list(caller: Caller, known?: MyCourse[]): Promise<StudentNotice[]> {
    const own = await listOwnNotices(store, caller.userId);
    const announced = await listStandingAnnouncements(store, caller.userId);
    const needsCourses = announced.some(({ course_id }) => course_id !== null);
    const courses = known ?? (needsCourses ? await platform.listMyCourses(caller.account) : []);

    const notices = own.map(({ id, created_at, read_at, content }) => ({
      _id: id,
      at: created_at,
      isRead: read_at !== null,
      content: JSON.parse(content) as NoticeContent,
    }));
    for (const { id, course_id, course_name, title, text, posted_at, reader } of announced) {
      if (course_id !== null && !courses.some(({ _id }) => _id === course_id)) continue;
      const content = { type: 'announcement', title, text, courseName: course_name } as const;
      notices.push({ _id: id, at: posted_at, isRead: reader !== null, content });
    }
    return notices.sort((a, b) => b.at - a.at);
  }

  return {
    list,

    async listUnread(caller: Caller, courses?: MyCourse[]): Promise<StudentNotice[]> {
      return (await list(caller, courses)).filter(({ isRead }) => !isRead);
    },

    /** Inside a transaction, pass it as `db`: the notice is then kept or lost with what it tells of. */
    async tell(userIds: string[], content: NoticeContent, db: Store = store): Promise<void> {
      for (const userId of new Set(userIds)) {
        await addNotice(db, userId, content);
        await wakeReminders(db, userId);
      }
    },

    markRead: ({ userId }: Caller, id: string) => markRead(store, userId, id),
  };
}
