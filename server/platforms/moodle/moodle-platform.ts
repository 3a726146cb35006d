import { AppError } from '../../errors';
import type { Vault } from '../../security/vault';
import type { Store } from '../../store/store';
import type { CoursePlatform } from '../platform';
import { createAttempts } from './attempts/attempts';
import { createContents } from './catalogue/contents';
import { createCourses } from './catalogue/courses';
import { createAccounts } from './site/accounts';
import { createClient, normalAddress, type SiteOptions } from './site/client';
import { createFiles } from './site/files';
import { unpackRef } from './site/html';
import { watchMaintenance } from './site/maintenance';

export interface MoodleOptions extends SiteOptions {
  store: Store;
  vault: Vault;
}

/** A Moodle site, reached through its mobile web service with each student's own token. */
export function createMoodlePlatform(options: MoodleOptions): CoursePlatform {
  const { store, vault, ...site } = options;
  const url = normalAddress(site.url);
  const maintenance = watchMaintenance(() => client.readPublicConfig());
  const client = createClient({ ...site, url, onMaintenance: maintenance.noteClosed });
  const accounts = createAccounts(client);
  const files = createFiles(client);
  const courses = createCourses(client, accounts);
  const contents = createContents(client, courses, files);

  return {
    kind: 'moodle',
    signIn: accounts.signIn,
    isInMaintenance: () => maintenance.isClosed(),

    listCategories: courses.listCategories,
    listCourses: courses.listCourses,
    enrol: courses.enrol,
    async getCourse(account, courseId) {
      const course = await courses.findCourse(account, courseId);
      if (!course) {
        await accounts.refuseIfBlocked(account);
        throw new AppError('not_found');
      }
      const sections = course.enrolled ? await contents.listSections(account, courseId) : [];
      return { ...course, sections: sections.map(({ _id }) => _id) };
    },

    listSections: (account, courseId) => contents.listSections(account, courseId),
    getResource: (account, id) => contents.getResource(account, id),
    openResource: (account, id) => contents.openResource(account, id),
    openPicture: (account, ref) => files.openPicture(account, ref),
    openFile: (account, ref, range) => files.openFile(account, unpackRef(ref), range),
    getUrl: (account, id) => contents.getUrl(account, id),
    getPage: (account, id) => contents.getPage(account, id),

    ...createAttempts({ url, store, vault, client, accounts, courses, contents }),
  };
}
