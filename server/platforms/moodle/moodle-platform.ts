import { AppError } from '../../errors';
import { htmlToText } from '../../html/text';
import type { Vault } from '../../security/vault';
import type { Store } from '../../store/store';
import { slotIn } from '../check-answer';
import type { Account, CoursePlatform, PlatformQuiz } from '../platform';
import { createHistory, isOpen } from './attempts/history';
import { createQuizzes, needsPassword, unsupportedRules } from './attempts/quizzes';
import { createReader } from './attempts/reading';
import { createRecords } from './attempts/records';
import { createStarter } from './attempts/starting';
import { createSummaries } from './attempts/summaries';
import { createWriter } from './attempts/writing';
import { createContents } from './catalogue/contents';
import { createCourses } from './catalogue/courses';
import { pageOf } from './questions/layout';
import { createAccounts } from './site/accounts';
import { createClient, normalAddress, type SiteOptions } from './site/client';
import { createFiles } from './site/files';
import { cleanHtml, unpackRef } from './site/html';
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

  const quizzes = createQuizzes(client);
  const records = createRecords(store, vault);
  const history = createHistory({ client, accounts, quizzes, records });
  const summaries = createSummaries(client);
  const parts = { client, quizzes, records, history, summaries };
  const reader = createReader(parts);
  const writer = createWriter(parts, reader);
  const start = createStarter(parts, reader);

  async function getQuiz(account: Account, quizId: string): Promise<PlatformQuiz> {
    const [quiz, access, attempts] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.list(account, quizId),
    ]);
    const [course, next] = await Promise.all([
      courses.findCourse(account, String(quiz.course)),
      // With an attempt open, Moodle would count it against the limit, and might end it.
      attempts.some(isOpen) ? null : history.readAttemptAccess(account, quizId),
    ]);
    const reasons = [...access.preventaccessreasons, ...(next?.preventnewattemptreasons ?? [])];
    const name = htmlToText(quiz.name);
    return {
      _id: quizId,
      name,
      displayName: name,
      displayIntro: cleanHtml(quiz.intro, url),
      course: String(quiz.course),
      courseName: course?.name ?? '',
      category: course?.category ?? '',
      grades: quiz.grade,
      decimals: quiz.decimalpoints,
      timeLimit: quiz.timelimit * 1000 || null,
      attemptLimit: quiz.attempts || null,
      opensAt: quiz.timeopen * 1000 || null,
      closesAt: quiz.timeclose * 1000 || null,
      needsPassword: needsPassword(access),
      refusals: [...new Set(reasons.map(htmlToText))],
      unsupportedRules: unsupportedRules(account, quiz, access),
      link: quizzes.linkTo(quiz),
    };
  }

  return {
    kind: 'moodle',
    signIn: accounts.signIn,
    readRecords: (account) => records.readAll(account),
    forgetAccount: (account) => records.forgetAll(account),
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

    listOwnQuizzes: async (account) => (await quizzes.list(account)).map(({ id }) => String(id)),
    getQuiz,
    async listAttempts(account, quizId) {
      const [quiz, attempts] = await Promise.all([
        quizzes.readSettings(account, quizId),
        history.list(account, quizId),
      ]);
      return summaries.summariseAll(account, attempts, quiz);
    },
    async startAttempt(account, quizId, password) {
      const { course, completion } = await quizzes.findPlace(account, quizId);
      const module = { modname: 'quiz', instance: Number(quizId), completion };
      await contents.reportViewed(account, String(course), module);
      return start(account, quizId, password);
    },
    getAttempt: async (account, id) => reader.read(await history.locate(account, id)),
    readPage: async (account, id, page) =>
      reader.readPage(await history.locate(account, id), () => page),
    saveAnswers: async (account, id, answers) =>
      writer.save(await history.locate(account, id), answers),
    async checkSlot(account, id, answer) {
      const ref = await history.locate(account, id);
      await writer.save(ref, [answer]);
      // Moodle's reply to a write says nothing of the question.
      const { questions } = await reader.readPage(ref, (layout) => pageOf(layout, answer.slot));
      return slotIn(questions, answer.slot);
    },
    async finishAttempt(account, id, answers) {
      const ref = await history.locate(account, id);
      const { course } = await quizzes.findPlace(account, ref.quizId);
      const finish = await writer.finish(ref, answers);
      // A grade may unlock other activities.
      contents.forgetOutline(account, String(course));
      return finish;
    },
  };
}
