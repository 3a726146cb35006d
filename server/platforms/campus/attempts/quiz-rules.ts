import type { PlatformQuiz } from '../../platform';
import type { CampusQuiz } from '../content/model';
import { highestPenalty } from '../questions/penalties';
import type { QuizVersion } from './versions';

/** Why a student who has made this many attempts cannot start another now. */
export function findRefusals(quiz: CampusQuiz, attemptsMade: number, now: number): string[] {
  return [
    now < (quiz.opensAt ?? -Infinity) && 'This quiz is not open yet.',
    now >= (quiz.closesAt ?? Infinity) && 'This quiz has closed.',
    attemptsMade >= (quiz.attemptLimit ?? Infinity) && 'You have no attempts left at this quiz.',
  ].filter((refusal) => refusal !== false);
}

export function deadlineOf({ timeLimitMs, closesAt }: CampusQuiz, startedAt: number) {
  const deadline = Math.min(startedAt + (timeLimitMs ?? Infinity), closesAt ?? Infinity);
  return Number.isFinite(deadline) ? deadline : null;
}

export function presentQuiz(quiz: CampusQuiz, attemptsMade: number): PlatformQuiz {
  return {
    ...presentWithdrawnQuiz(quiz.id, quiz),
    displayIntro: quiz.introHtml,
    timeLimit: quiz.timeLimitMs,
    attemptLimit: quiz.attemptLimit,
    opensAt: quiz.opensAt,
    closesAt: quiz.closesAt,
    needsPassword: quiz.password !== null,
    questionCount: quiz.questions.filter(({ body }) => body.type !== 'description').length,
    penalty: highestPenalty(quiz.questions),
    hasPartsElsewhere: false,
    refusals: findRefusals(quiz, attemptsMade, Date.now()),
  };
}

/** What is left of a deleted or unavailable quiz, for a student who has attempts at it. */
export function presentWithdrawnQuiz(
  id: string,
  { name, course, maxGrade }: Pick<QuizVersion, 'name' | 'course' | 'maxGrade'>,
): PlatformQuiz {
  return {
    _id: id,
    name,
    displayName: name,
    displayIntro: '',
    course: course.id,
    courseName: course.name,
    category: course.categoryId,
    grades: maxGrade,
    decimals: 2,
    timeLimit: null,
    attemptLimit: null,
    opensAt: null,
    closesAt: null,
    needsPassword: false,
    refusals: ['This quiz is no longer available.'],
    unsupportedRules: [],
    link: null,
  };
}
