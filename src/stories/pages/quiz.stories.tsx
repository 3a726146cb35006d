import type { Quiz } from '#contract/quizzes';
import { Failure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { finishedAttempt, MINUTE, MORNING, openAttempt } from '../attempts';
import { quiz } from '../stage/campus';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import {
  confirm,
  fill,
  press,
  see,
  seeBusy,
  seeDialog,
  seeFailure,
  seeLoading,
} from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Quiz', tags: ['!autodocs'] };

const story = storiesAt(paths.quiz(quiz._id));
const withRules = (rules: Partial<Quiz>) => ({ getQuiz: () => ({ ...quiz, ...rules }) });

export const NeverAttempted = story({}, () => see(messages.quiz.neverAttempted));

export const Attempted = story(
  { replies: { listAttempts: () => [finishedAttempt(1, 1), finishedAttempt(2, 2)] } },
  () => see(messages.quiz.retryMistakes),
);

export const AttemptOpen = story({ replies: { listAttempts: () => [openAttempt(1)] } }, () =>
  see(messages.quiz.continue),
);

export const Loading = story({ replies: { getQuiz: pending } }, seeLoading);

export const Failed = story({ replies: { getQuiz: outage } }, seeFailure);

export const Closed = story(
  { replies: withRules({ closesAt: MORNING, refusals: ['This quiz has closed.'] }) },
  () => see(messages.quiz.refusals.closed),
);

export const OnlyInMoodle = story(
  {
    replies: withRules({
      unsupportedRules: ['safeExamBrowser'],
      link: 'https://moodle.example/quiz',
    }),
  },
  () => see(messages.quiz.onlyInMoodle),
);

export const TimerWarning = story({ replies: withRules({ timeLimit: 20 * MINUTE }) }, async () => {
  await press(messages.quiz.start);
  await seeDialog();
});

export const WrongPassword = story(
  {
    replies: {
      ...withRules({ needsPassword: true }),
      startAttempt: () => refusal('quiz_password_wrong', 'That is not the password.'),
    },
  },
  async () => {
    await press(messages.quiz.start);
    await fill(messages.quiz.password, 'systole');
    await confirm(messages.quiz.startConfirm);
    await see(
      messages.errors.reason(
        new Failure(403, { code: 'quiz_password_wrong', userMessage: 'That is not the password.' }),
      ),
    );
  },
);

export const Starting = story({ replies: { startAttempt: pending } }, async () => {
  await press(messages.quiz.start);
  await seeBusy();
});
