import type { Announcement, AnnouncementDraft, CourseChoice } from '#contract/announcements';
import { AppError } from '../../errors';
import type { CoursePlatform } from '../../platforms/platform';
import * as records from '../../store/announcements';
import type { Locks } from '../../store/locks';
import { wakeReminders } from '../../store/reminders';
import type { Store } from '../../store/store';
import type { Caller } from '../sessions';

const COURSES_FOUND = 50;

/** What administrators announce. Students get it as a notice. */
export function createAnnouncementService(store: Store, locks: Locks, platform: CoursePlatform) {
  const inTurn = (work: () => Promise<void>) =>
    locks.hold('announcements', work, { busy: () => new AppError('not_ready') });

  async function nameCourse(
    { account }: Caller,
    id: string | null,
    before?: records.AnnouncementRow,
  ) {
    if (id === null) return null;
    // Another administrator may have chosen a course that this one cannot see.
    if (id === before?.course_id) return before.course_name;
    return (await platform.getCourse(account, id)).name;
  }

  return {
    async list(): Promise<Announcement[]> {
      return (await records.listAnnouncements(store)).map((row) => ({
        _id: row.id,
        title: row.title,
        text: row.text,
        course: row.course_id === null ? null : { _id: row.course_id, name: row.course_name ?? '' },
        revision: row.revision,
        postedAt: row.posted_at,
        editedAt: row.edited_at,
        isWithdrawn: row.withdrawn_at !== null,
        readers: row.readers ?? 0,
      }));
    },

    save: (caller: Caller, id: string, draft: AnnouncementDraft) =>
      inTurn(async () => {
        const { title, text, course, revision, showAgain } = draft;
        const before = await records.findAnnouncement(store, id);
        if (before && before.revision !== revision) {
          const isSame =
            before.title === title && before.text === text && before.course_id === course;
          if (isSame && before.withdrawn_at === null) return;
          throw new AppError('edit_conflict', { params: { revision: before.revision } });
        }

        const course_name = await nameCourse(caller, course, before);
        const isStanding = before?.withdrawn_at === null;
        await store.transaction().execute(async (db) => {
          await records.saveAnnouncement(db, {
            id,
            title,
            text,
            course_id: course,
            course_name,
            revision: revision + 1,
            posted_at: isStanding && !showAgain ? before.posted_at : Date.now(),
            edited_at: isStanding ? Date.now() : null,
            withdrawn_at: null,
          });
          if (showAgain) await records.forgetReads(db, id);
          if (!isStanding || before.course_id !== course) await wakeReminders(db);
        });
      }),

    withdraw: (id: string) =>
      inTurn(async () => {
        const row = await records.findAnnouncement(store, id);
        if (!row) throw new AppError('not_found');
        if (row.withdrawn_at !== null) return;
        const withdrawal = { withdrawn_at: Date.now(), revision: row.revision + 1 };
        await records.saveAnnouncement(store, { ...row, ...withdrawal });
      }),

    async listCourses({ account }: Caller, search?: string): Promise<CourseChoice[]> {
      if (platform.listAllCourses) return platform.listAllCourses();
      const courses = search
        ? (await platform.searchCourses(account, search, { number: 0, size: COURSES_FOUND }))
            .courses
        : await platform.listMyCourses(account);
      return courses.map(({ _id, name }) => ({ _id, name }));
    },
  };
}
