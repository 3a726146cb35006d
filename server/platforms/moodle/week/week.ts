import { z } from 'zod';
import type { View } from '#contract/week';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type { Account, PlatformWeek } from '../../platform';
import type { AttemptRecords } from '../attempts/records';
import type { MoodleContents } from '../catalogue/contents';
import type { MoodleCourses } from '../catalogue/courses';
import { moodleId, type MoodleClient, type Params } from '../site/client';
import type { MoodleFiles } from '../site/files';
import { isRefusal, MISSING } from '../site/refusals';
import { createAgenda } from './agenda';
import { createAssignments } from './assignments';
import { createBooks } from './books';
import { createForums, splitId } from './forums';
import { createGrades } from './grades';
import { createOpenAttempts } from './open-attempts';
import type { Reads } from './reads';
import { createStanding, progressIn } from './standing';

const MODULES_VIEWED = {
  resource: ['resource', 'folder'],
  page: ['page'],
  forum: ['forum'],
  thread: ['forum'],
  chapter: ['book'],
  assignment: ['assign'],
};

interface Dependencies {
  client: MoodleClient;
  reads: Reads;
  courses: MoodleCourses;
  contents: MoodleContents;
  files: MoodleFiles;
  records: AttemptRecords;
}

export function createWeek({
  client,
  reads,
  courses,
  contents,
  files,
  records,
}: Dependencies): PlatformWeek {
  const { url, clock } = client;

  async function tell(account: Account, name: string, params: Params): Promise<void> {
    await client.call(account, name, params, z.unknown()).catch((error: unknown) => {
      if (isRefusal(error, ...MISSING, 'errorchapter')) throw new AppError('not_found');
      throw isRefusal(error, 'requireloginerror', 'nopermissions')
        ? new AppError('activity_unavailable')
        : error;
    });
  }

  async function reportView(account: Account, { type, id }: View): Promise<void> {
    if (type === 'course')
      return tell(account, 'core_course_view_course', { courseid: moodleId(id) });
    const { course, module } = await contents.findModule(account, id, ...MODULES_VIEWED[type]);
    const { modname, instance, completion } = module;
    const part = type === 'chapter' ? { chapterid: splitId(id)[1] } : {};
    await (type === 'thread'
      ? tell(account, 'mod_forum_view_forum_discussion', { discussionid: splitId(id)[1] })
      : tell(account, `mod_${modname}_view_${modname}`, { [`${modname}id`]: instance, ...part }));
    if (completion) contents.forgetOutline(account, course);
  }

  return {
    async listMyCourses(account) {
      return (await reads.ownCourses(account)).map((course) => ({
        _id: String(course.id),
        name: htmlToText(course.fullname),
        progress: progressIn(course),
        isPast: course.hidden || (course.enddate > 0 && course.enddate * 1000 < Date.now()),
      }));
    },

    async searchCourses(account, words, page) {
      const { total, courses: found } = await reads.search(account, words, page);
      const ids = found.map(({ id }) => id);
      return { total, courses: await courses.listByIds(account, ids) };
    },

    listOpenAttempts: createOpenAttempts(reads, records, clock),
    ...createAgenda(url, reads, contents),
    ...createStanding(client, reads, contents),
    ...createGrades(url, reads, contents),
    ...createForums(url, reads, contents),
    ...createBooks(url, reads, contents, files),
    getAssignment: createAssignments(url, reads, contents),
    reportView,
    locateResource: contents.locateResource,
    listOffline: contents.listOffline,
  };
}
