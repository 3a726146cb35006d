import { z } from 'zod';
import { rulesAbove, type FollowedRule, type UnsupportedRule } from '#contract/quizzes';
import { AppError } from '../../../errors';
import type { Account } from '../../platform';
import { behaviours } from '../questions/behaviour';
import { moodleId, type MoodleClient } from '../site/client';
import { isRefusal, MISSING } from '../site/refusals';
import { createStudentCache } from '../site/student-cache';

const PLACE_TTL_MS = 10 * 60_000;

const quiz = z.object({
  id: z.number(),
  course: z.number(),
  coursemodule: z.number(),
  name: z.string(),
  intro: z.string().nullish(),
  timeopen: z.number().default(0),
  timeclose: z.number().default(0),
  timelimit: z.number().default(0),
  attempts: z.number().default(0),
  grade: z.number().default(0),
  sumgrades: z.number().default(0),
  decimalpoints: z.number().default(2),
  preferredbehaviour: z.string().optional(),
  // Moodle leaves these out while the student may not attempt the quiz.
  navmethod: z.string().optional(),
  canredoquestions: z.number().optional(),
  reviewattempt: z.number().optional(),
  reviewmarks: z.number().optional(),
  reviewmaxmarks: z.number().optional(),
  reviewcorrectness: z.number().optional(),
  reviewspecificfeedback: z.number().optional(),
  reviewgeneralfeedback: z.number().optional(),
  reviewrightanswer: z.number().optional(),
  reviewoverallfeedback: z.number().optional(),
});
/** With this student's overrides applied. */
export type MoodleQuiz = z.infer<typeof quiz>;
const quizList = z.object({ quizzes: z.array(quiz) });

const place = z.object({ course: z.number(), completion: z.number().default(0) });
const accessInformation = z.object({
  activerulenames: z.array(z.string()),
  preventaccessreasons: z.array(z.string()),
});
export type QuizAccess = z.infer<typeof accessInformation>;

/** Null for a rule that Moodle enforces on the portal as well as on its own pages. */
const accessRules = new Map<string, UnsupportedRule | null>([
  ['quizaccess_delaybetweenattempts', null],
  ['quizaccess_numattempts', null],
  ['quizaccess_offlineattempts', null],
  ['quizaccess_openclosedate', null],
  ['quizaccess_password', null],
  ['quizaccess_timelimit', null],
  // Moodle would judge this server's address, and so let in a student who is anywhere.
  ['quizaccess_ipaddress', 'network'],
  ['quizaccess_securewindow', 'secureWindow'],
  ['quizaccess_seb', 'safeExamBrowser'],
]);

export function followedRules({ navmethod, preferredbehaviour = '' }: MoodleQuiz): FollowedRule[] {
  const { check, asksCertainty } = behaviours.get(preferredbehaviour) ?? {};
  return [
    ...(navmethod === 'sequential' ? ['sequential' as const] : []),
    ...(check ? ['immediateFeedback' as const] : []),
    ...(asksCertainty ? ['certainty' as const] : []),
  ];
}

export function unsupportedRules(
  { apiLevel }: Pick<Account, 'apiLevel'>,
  settings: MoodleQuiz,
  access: QuizAccess,
): UnsupportedRule[] {
  const rules = access.activerulenames.map((name) =>
    accessRules.has(name) ? accessRules.get(name) : 'other',
  );
  rules.push(...rulesAbove(apiLevel, followedRules(settings)));
  if (!behaviours.has(settings.preferredbehaviour ?? 'deferredfeedback')) rules.push('other');
  return [...new Set(rules.flatMap((rule) => rule ?? []))];
}

export function needsPassword(access: QuizAccess): boolean {
  return access.activerulenames.includes('quizaccess_password');
}

/** What a refusal means when it comes from a call about one quiz. */
export function explainQuizRefusal(error: unknown): never {
  if (isRefusal(error, ...MISSING)) throw new AppError('not_found');
  if (isRefusal(error, 'nopermissions')) throw new AppError('activity_unavailable');
  if (!isRefusal(error, 'requireloginerror')) throw error;
  // Moodle does not say which it is, nor what the course is.
  throw new AppError('not_enrolled', {
    userMessage: "You're not enrolled in this quiz's course, or the quiz is not open to you.",
  });
}

export type MoodleQuizzes = ReturnType<typeof createQuizzes>;

/** A quiz's settings and rules are never cached: a teacher may change them at any moment. */
export function createQuizzes(client: MoodleClient) {
  const places = createStudentCache<z.infer<typeof place>>(PLACE_TTL_MS);

  function findPlace(account: Account, quizId: string) {
    return places.get(account, quizId, async () => {
      const params = { module: 'quiz', instance: moodleId(quizId) };
      const name = 'core_course_get_course_module_by_instance';
      const reply = client.call(account, name, params, z.object({ cm: place }));
      return (await reply.catch(explainQuizRefusal)).cm;
    });
  }

  /** Without course ids, those of all the student's courses. */
  async function list(account: Account, courseids?: number[]): Promise<MoodleQuiz[]> {
    const name = 'mod_quiz_get_quizzes_by_courses';
    return (await client.call(account, name, { courseids }, quizList)).quizzes;
  }

  async function readSettings(account: Account, quizId: string): Promise<MoodleQuiz> {
    const { course } = await findPlace(account, quizId);
    const found = (await list(account, [course])).find(({ id }) => String(id) === quizId);
    if (found) return found;
    // The list only leaves it out. Asking for it by name gives the reason.
    places.forget(account, quizId);
    await findPlace(account, quizId);
    throw new AppError('activity_unavailable');
  }

  async function readAccess(account: Account, quizId: string): Promise<QuizAccess> {
    const name = 'mod_quiz_get_quiz_access_information';
    const params = { quizid: moodleId(quizId) };
    return client.call(account, name, params, accessInformation).catch(explainQuizRefusal);
  }

  function linkTo({ coursemodule }: MoodleQuiz): string {
    return `${client.url}/mod/quiz/view.php?id=${coursemodule}`;
  }

  function refuseUnsupported(account: Account, settings: MoodleQuiz, access: QuizAccess): void {
    refuseFor(settings, unsupportedRules(account, settings, access));
  }

  function refuseFor(settings: MoodleQuiz, rules: UnsupportedRule[]): void {
    if (rules.length === 0) return;
    const params = { quiz: String(settings.id), link: linkTo(settings), rules };
    throw new AppError('quiz_rule_unsupported', { params });
  }

  return { findPlace, list, readSettings, readAccess, linkTo, refuseUnsupported, refuseFor };
}
