import { htmlToText } from '../../../html/text';
import type { Vault } from '../../../security/vault';
import type { Store } from '../../../store/store';
import type { Account, PlatformAccounts, PlatformAttempts, PlatformQuiz } from '../../platform';
import type { createContents } from '../catalogue/contents';
import type { createCourses } from '../catalogue/courses';
import type { createAccounts } from '../site/accounts';
import type { createClient } from '../site/client';
import { cleanHtml } from '../site/html';
import { createCommands } from './commands';
import { createEssayFiles } from './essay-files';
import { createHistory, isOpen } from './history';
import { createMakeup, makeupOf } from './makeup';
import { createQuizzes, followedRules, needsPassword, unsupportedRules } from './quizzes';
import { createReader } from './reading';
import { createRecords } from './records';
import { createStarter } from './starting';
import { createSummaries } from './summaries';
import { createUploadPieces } from './upload-pieces';
import { createWriter } from './writing';

interface Dependencies {
  url: string;
  store: Store;
  vault: Vault;
  client: ReturnType<typeof createClient>;
  accounts: ReturnType<typeof createAccounts>;
  courses: ReturnType<typeof createCourses>;
  contents: ReturnType<typeof createContents>;
}

/** Quizzes and attempts, with the records that Rounds keeps of them. */
export function createAttempts(
  dependencies: Dependencies,
): PlatformAttempts & Pick<PlatformAccounts, 'readRecords' | 'forgetAccount'> {
  const { url, store, vault, client, accounts, courses, contents } = dependencies;
  const quizzes = createQuizzes(client);
  const records = createRecords(store, vault);
  const history = createHistory({ client, accounts, quizzes, records });
  const summaries = createSummaries(client);
  const parts = { client, quizzes, records, history, summaries };
  const reader = createReader(parts);
  const files = createEssayFiles(client, records, createUploadPieces(store));
  const writer = createWriter(parts, reader, files);
  const commands = createCommands(parts, reader, writer);
  const readTypes = createMakeup(client);
  const start = createStarter(parts, reader);

  async function getQuiz(account: Account, quizId: string): Promise<PlatformQuiz> {
    const [quiz, access, attempts] = await Promise.all([
      quizzes.readSettings(account, quizId),
      quizzes.readAccess(account, quizId),
      history.list(account, quizId),
    ]);
    const [course, types, next] = await Promise.all([
      courses.findCourse(account, String(quiz.course)),
      readTypes(account, quizId),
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
      followedRules: followedRules(quiz),
      link: quizzes.linkTo(quiz),
      ...makeupOf(types, attempts.at(-1)),
    };
  }

  return {
    readRecords: (account) => records.readAll(account),
    forgetAccount: (account) => records.forgetAll(account),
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
    readSlot: async (account, id, slot) => reader.readSlot(await history.locate(account, id), slot),
    saveAnswers: async (account, id, answers) =>
      writer.save(await history.locate(account, id), answers),
    receivePiece: async (account, id, place, bytes) =>
      files.receive(await history.locate(account, id), place, bytes),
    act: async (account, id, order) => commands.act(await history.locate(account, id), order),
    turnPage: async (account, id, from) =>
      commands.turnPage(await history.locate(account, id), from),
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
