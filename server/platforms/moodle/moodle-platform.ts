import type { Vault } from '../../security/vault';
import type { Store } from '../../store/store';
import type { CoursePlatform } from '../platform';
import { createAttempts } from './attempts/attempts';
import { createRecords } from './attempts/records';
import { createContents } from './catalogue/contents';
import { createCourses } from './catalogue/courses';
import { diagnose } from './diagnose';
import { createAccounts } from './site/accounts';
import { createClient, normalAddress, type SiteOptions } from './site/client';
import { createFiles } from './site/files';
import { unpackRef } from './site/html';
import { confirmSignOn, offerOf } from './site/sign-on';
import { watchSite } from './site/watch';
import { createReads } from './week/reads';
import { createWeek } from './week/week';

export interface MoodleOptions extends SiteOptions {
  store: Store;
  vault: Vault;
  /** The site forces no URL scheme on its sign-on replies. Moodle does not say so itself. */
  canReturn?: boolean;
}

/** A Moodle site, reached through its mobile web service with each student's own token. */
export function createMoodlePlatform(options: MoodleOptions): CoursePlatform {
  const { store, vault, canReturn = false, ...site } = options;
  const url = normalAddress(site.url);
  const watch = watchSite(() => client.readPublicConfig());
  const client = createClient({ ...site, url, onMaintenance: watch.noteClosed });
  const accounts = createAccounts(client);
  const files = createFiles(client);
  const courses = createCourses(client, accounts);
  const reads = createReads(client, accounts);
  const contents = createContents(client, courses, files, reads.forget);
  const attempts = createAttempts({ url, store, vault, client, accounts, courses, contents });

  return {
    kind: 'moodle',
    forgotPasswordUrl: `${url}/login/forgot_password.php`,
    signIn: accounts.signIn,
    readName: async (account) => (await accounts.readSiteInfo(account)).fullname ?? null,
    signOn: {
      async readOffer() {
        const { config } = await watch.read();
        const offer = config && offerOf(url, config);
        return offer ? { ...offer, canReturn } : undefined;
      },
      confirm: (proof) => confirmSignOn(client, accounts, proof),
    },
    isInMaintenance: async () => (await watch.read()).isClosed,
    examine: async (account) => ({
      kind: 'moodle',
      findings: await diagnose(url, account, site.fileHosts),
    }),

    listCategories: courses.listCategories,
    listCourses: courses.listCourses,
    enrol: (account, courseId, key) =>
      courses.enrol(account, courseId, key).finally(() => reads.forget(account)),
    async getCourse(account, courseId) {
      // Moodle lists a hidden course no more than one that does not exist.
      const course =
        (await courses.findCourse(account, courseId)) ??
        (await contents.openCourse(account, courseId));
      const mayEnter = course.enrolled || course.guestAccess;
      const sections = mayEnter ? await contents.listSections(account, courseId) : [];
      return { ...course, sections: sections.map(({ _id }) => _id) };
    },

    listSections: (account, courseId) => contents.listSections(account, courseId),
    getResource: (account, id) => contents.getResource(account, id),
    openResource: (account, id) => contents.openResource(account, id),
    openPicture: (account, ref) => files.openPicture(account, ref),
    openFile: (account, ref, range) => files.openFile(account, unpackRef(ref), range),
    getUrl: (account, id) => contents.getUrl(account, id),
    getPage: (account, id) => contents.getPage(account, id),

    ...attempts,
    startAttempt: (account, quizId, password) =>
      attempts.startAttempt(account, quizId, password).finally(() => reads.forget(account)),
    ...createWeek({
      client,
      reads,
      courses,
      contents,
      files,
      records: createRecords(store, vault),
    }),
  };
}
