import { screen } from 'storybook/test';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { MINUTE } from '../attempts';
import { inArabic, onDesktop, onPhone } from '../frames';
import {
  afterWrongTry,
  attemptOnPage,
  attemptWith,
  interactiveAttempt,
  quiz,
} from '../stage/campus';
import { dropped, refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import {
  choose,
  confirm,
  press,
  see,
  seeBusy,
  seeDialog,
  seeFailure,
  seeLoading,
} from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Attempt', tags: ['!autodocs'] };

const story = storiesAt(paths.attempt('1'));
const conflicts = [{ slot: 1, revision: 1, answer: { chosen: 'Bundle of His' }, writeId: null }];

async function answer(expected: keyof typeof messages.attempt.saveStates) {
  await choose('Sinoatrial node');
  await see(messages.attempt.saveStates[expected]);
}

async function submit() {
  await press(messages.attempt.submit);
  await confirm(messages.attempt.submit);
}

export const InProgress = story({}, () => see(messages.attempt.progress(0, 3)));

export const Loading = story({ replies: { getAttempt: pending } }, seeLoading);

export const Failed = story({ replies: { getAttempt: outage } }, seeFailure);

export const Denied = story(
  {
    replies: {
      getAttempt: () =>
        refusal('attempt_refused', 'This attempt is not yours.', { quiz: quiz._id }),
    },
  },
  () => see(messages.quiz.neverAttempted),
);

export const Saving = story({ replies: { updateAnswer: pending } }, () => answer('saving'));

export const Offline = story({ replies: { updateAnswer: dropped } }, () => answer('deviceOnly'));

export const Conflict = story(
  { replies: { updateAnswer: () => refusal('stale_answer', 'Changed elsewhere.', { conflicts }) } },
  async () => {
    await answer('conflict');
    await see(messages.attempt.keep.mine);
  },
);

export const NotRecorded = story(
  {
    replies: {
      updateAnswer: () => refusal('attempt_closed', 'This attempt is over.', { quiz: quiz._id }),
    },
  },
  async () => {
    await choose('Sinoatrial node');
    await see(messages.quiz.neverAttempted);
    await see(messages.attempt.unrecorded);
  },
);

export const BetweenTries = story(
  { replies: { getAttempt: interactiveAttempt, actOnSlot: () => afterWrongTry } },
  async () => {
    await choose('Bundle of His');
    await press(messages.attempt.behaviour.actions.check);
    await see(messages.attempt.behaviour.hint);
  },
);

export const Sequential = story(
  { replies: { getAttempt: () => attemptOnPage(0), turnPage: () => attemptOnPage(1) } },
  async () => {
    await press(messages.attempt.paging.next);
    await confirm(messages.attempt.paging.next);
    await see(messages.attempt.paging.position(2, 3));
  },
);

export const Timed = story({ replies: { getAttempt: () => attemptWith(20 * MINUTE) } }, () =>
  screen.findByRole('timer'),
);

export const TimeUp = story(
  { replies: { getAttempt: () => attemptWith(0), finishAttempt: pending } },
  () => see(messages.attempt.overdue),
);

export const Confirming = story({}, async () => {
  await press(messages.attempt.submit);
  await see(messages.attempt.submitUnanswered(3));
});

export const Submitting = story({ replies: { finishAttempt: pending } }, async () => {
  await submit();
  await seeBusy();
});

export const PhoneNavigator = {
  ...story({}, async () => {
    await press(messages.attempt.navigation);
    await seeDialog();
  }),
  globals: onPhone.globals,
};

export const Desktop = { ...InProgress, ...onDesktop };

export const Arabic = {
  ...story({}, () => see(messages.attempt.progress(0, 3))),
  globals: inArabic.globals,
};
