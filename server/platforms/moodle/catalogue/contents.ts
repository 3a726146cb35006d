import { z } from 'zod';
import type { CoursePage, Section, Url } from '#contract/catalogue';
import { AppError } from '../../../errors';
import { htmlToText } from '../../../html/text';
import type {
  Account,
  OfflineContent,
  PlatformCourse,
  PlatformFile,
  PlatformResource,
} from '../../platform';
import { moodleId, type MoodleClient, type Params } from '../site/client';
import { fileRefOf, type MoodleFiles } from '../site/files';
import { cleanHtml, packRef } from '../site/html';
import { isRefusal, MISSING } from '../site/refusals';
import { createStudentCache } from '../site/student-cache';
import type { MoodleCourses } from './courses';
import { offlineContentOf } from './offline';
import { courseContents, filesOf, targetOf, toSections, type MoodleModule } from './sections';

const SECTIONS_TTL_MS = 30_000;
const AUTOMATIC_COMPLETION = 2;

const pageList = z.object({
  pages: z.array(z.object({ coursemodule: z.number(), content: z.string().nullish() })),
});

export type Viewable = Pick<MoodleModule, 'modname' | 'instance' | 'completion'>;
export type MoodleContents = ReturnType<typeof createContents>;

/** What is inside a course. Only the outline is cached: opening an item asks Moodle afresh. */
export function createContents(
  client: MoodleClient,
  courses: MoodleCourses,
  files: MoodleFiles,
  /** Hears that what a student has done may have changed. */
  onProgress: (account: Account) => void,
) {
  const outlines = createStudentCache<{ sections: Section[]; modules: MoodleModule[] }>(
    SECTIONS_TTL_MS,
  );

  async function read(account: Account, courseId: string, options?: Params[]) {
    const params = { courseid: moodleId(courseId), options };
    try {
      return await client.call(account, 'core_course_get_contents', params, courseContents);
    } catch (error) {
      if (isRefusal(error, 'errorcoursecontextnotvalid')) {
        throw await courses.explainExclusion(account, courseId);
      }
      throw isRefusal(error, ...MISSING) ? new AppError('not_found') : error;
    }
  }

  function readOutline(account: Account, courseId: string) {
    return outlines.get(account, courseId, async () => {
      const contents = await read(account, courseId);
      const modules = contents.flatMap((section) => section.modules);
      return {
        sections: toSections(contents, courseId, client.url),
        modules: modules.map((module) => ({ ...module, description: null })),
      };
    });
  }

  function forgetOutline(account: Account, courseId: string): void {
    outlines.forget(account, courseId);
    onProgress(account);
  }

  /** A course that the student may enter. Otherwise, asking for what is in it gives the reason. */
  async function openCourse(account: Account, courseId: string): Promise<PlatformCourse> {
    const course = await courses.findCourse(account, courseId);
    if (!course?.enrolled && !course?.guestAccess) await readOutline(account, courseId);
    if (!course) throw new AppError('not_found');
    return course;
  }

  async function listPages(account: Account, course: string) {
    const name = 'mod_page_get_pages_by_courses';
    return (await client.call(account, name, { courseids: [course] }, pageList)).pages;
  }

  /** An activity's id is its course's, its module's, and for a folder's file one part more. */
  async function findModule(account: Account, activityId: string, ...types: string[]) {
    const [course = '', place = ''] = activityId.split('-');
    const cmid = moodleId(place);
    const sections = await read(account, course, [{ name: 'cmid', value: cmid }]);
    const module = sections.flatMap(({ modules }) => modules).find(({ id }) => id === cmid);
    if (!module || !types.includes(module.modname)) throw new AppError('not_found');
    if (!module.uservisible) throw new AppError('activity_unavailable');
    return { course, module };
  }

  async function findFile(account: Account, id: string) {
    const { course, module } = await findModule(account, id, 'resource', 'folder');
    const found = filesOf(module, course).find(({ _id }) => _id === id);
    if (!found) throw new AppError('not_found');
    return { course, module, found, ref: fileRefOf(found.address, client.url) };
  }

  /** Other activities may stay locked until Moodle hears that this one was opened. */
  async function reportViewed(account: Account, course: string, module: Viewable): Promise<void> {
    const { modname, instance, completion } = module;
    if (completion !== AUTOMATIC_COMPLETION) return;
    await client
      .call(account, `mod_${modname}_view_${modname}`, { [`${modname}id`]: instance }, z.unknown())
      // The student may still have what they opened, and the next opening reports it again.
      .catch(() => undefined);
    forgetOutline(account, course);
  }

  return {
    reportViewed,
    forgetOutline,
    openCourse,
    findModule,

    /** With the `heading` that every page about an activity begins with. */
    async openModule(account: Account, _id: string, type: string) {
      const { course, module } = await findModule(account, _id, type);
      if (_id !== `${course}-${module.id}`) throw new AppError('not_found');
      const courseName = (await courses.findCourse(account, course))?.name ?? '';
      const link = `${client.url}/mod/${type}/view.php?id=${module.id}`;
      return { module, heading: { _id, course, courseName, name: htmlToText(module.name), link } };
    },

    listSections: async (account: Account, courseId: string) =>
      (await readOutline(account, courseId)).sections,
    listModules: async (account: Account, courseId: string) =>
      (await readOutline(account, courseId)).modules,

    listOffline: async (account: Account, courseId: string): Promise<OfflineContent> => {
      const { modules } = await readOutline(account, courseId);
      const hasPages = modules.some(({ modname }) => modname === 'page');
      const pages = hasPages ? await listPages(account, courseId) : [];
      return offlineContentOf(modules, pages, courseId, client.url);
    },

    locateResource: async (account: Account, id: string) => {
      const { found, ref } = await findFile(account, id);
      if (ref === null) throw new AppError('not_found');
      return { _id: id, file: found.file, ref: packRef(ref) };
    },

    async getResource(account: Account, id: string): Promise<PlatformResource> {
      const { address, ...resource } = (await findFile(account, id)).found;
      return resource;
    },

    async openResource(account: Account, id: string): Promise<PlatformFile> {
      const { course, module, found, ref } = await findFile(account, id);
      if (ref === null) throw new AppError('not_found');
      await reportViewed(account, course, module);
      return { ...(await files.openFile(account, ref)), name: found.file.name };
    },

    async getUrl(account: Account, id: string): Promise<Url> {
      const { course, module } = await findModule(account, id, 'url');
      const to = targetOf(module);
      if (to === null) throw new AppError('not_found');
      await reportViewed(account, course, module);
      return { _id: id, to };
    },

    async getPage(account: Account, id: string): Promise<CoursePage> {
      const { course, module } = await findModule(account, id, 'page');
      const pages = await listPages(account, course);
      const page = pages.find(({ coursemodule }) => coursemodule === module.id);
      if (!page) throw new AppError('activity_unavailable');
      await reportViewed(account, course, module);
      const displayContent = cleanHtml(page.content, client.url);
      return { _id: id, course, displayName: htmlToText(module.name), displayContent };
    },
  };
}
