import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { attemptMachine } from '../../../src/machines/attempt.machine';
import { messages } from '../../../src/messages';
import {
  anAttempt,
  anUnsent,
  aProfile,
  aQuestion,
  aReview,
  NOW,
  salma,
} from '../../support/app/builders';
import { eventually, pass } from '../../support/app/clock';
import { on, refusal } from '../../support/app/network';
import { openApp } from '../../support/app/open-app';
import { answerElsewhere, closeAttempt, site } from '../../support/app/site';
import {
  choice,
  choose,
  comeBackToTab,
  dialogCloses,
  find,
  isTold,
  press,
  see,
} from '../../support/app/student';
import { done, refused } from '../support/model';
import { gate, testScreen } from '../support/screen';

const DEADLINE = NOW + 70_000;
const LOADING = 'opening.loading';
const ANSWERING = 'open.inProgress';
const SUBMITTING = 'open.submitting';
const TIME_UP = 'open.timeUp';

const dialog = () => find('dialog', 'Submit attempt');
const cancel = async () => press('Cancel', await dialog());
const turnDialog = () => find('dialog', messages.attempt.paging.leaveTitle);
const broken = () => refusal('internal_error');
const closed = () => refusal('attempt_closed', 'This attempt is over.', { quiz: 'quiz1' });

async function dialogIsBusy(isBusy) {
  const confirm = await find('button', /Submit/, await dialog());
  await eventually(() => expect(confirm).toHaveAttribute('aria-busy', String(isBusy)));
}

async function timeIsUp() {
  await see(messages.attempt.overdue);
  expect(await choice(1, 'Ulnar')).toBeDisabled();
}

async function comeBack(answer, respond?) {
  await comeBackToTab();
  await answer.load(respond);
}

async function endElsewhere(answer) {
  closeAttempt();
  await comeBack(answer);
}

testScreen(attemptMachine, {
  async open() {
    site.attempts.push(anAttempt([aQuestion()], { deadline: DEADLINE }));
    // An answer still on its way gives a submit something to wait for.
    const stored = JSON.stringify({ version: 1, unsent: anUnsent() });
    localStorage.setItem(`unsent:${salma._id}:attempt1:1`, stored);
    on('createReactions', () => aProfile({ liked: { count: 1, byMe: true } }));
    const answer = {
      load: gate('getAttempt'),
      save: gate('updateAnswer'),
      finish: gate('finishAttempt'),
    };
    await openApp('/attempts/attempt1');
    return answer;
  },
  events: [
    {
      type: 'attempt.received',
      attempt: anAttempt(),
      within: LOADING,
      act: (answer) => answer.load(),
    },
    {
      type: 'attempt.received',
      attempt: aReview(),
      within: LOADING,
      act: (answer) => answer.load((_, usual) => (closeAttempt(), usual())),
    },
    { type: 'attempt.received', attempt: aReview(), within: ANSWERING, act: endElsewhere },
    {
      type: 'attempt.failed',
      failure: refused('internal_error'),
      within: LOADING,
      act: (answer) => answer.load(broken),
    },
    {
      type: 'attempt.failed',
      failure: refused('attempt_closed'),
      within: LOADING,
      act: (answer) => answer.load(closed),
    },
    ...[ANSWERING, 'finished'].map((within) => ({
      type: 'attempt.failed',
      failure: refused('start_refused'),
      within,
      act: (answer) => comeBack(answer, () => refusal('start_refused')),
    })),
    { type: 'reload.requested', act: () => press(messages.tryAgain) },
    {
      type: 'answer.changed',
      within: ANSWERING,
      act: () => choose(1, 'Ulnar'),
      shows: async () => expect(await choice(1, 'Ulnar')).toBeChecked(),
    },
    {
      type: 'reaction.clicked',
      target: { questionId: 'question1', profile: null },
      reaction: 'like',
      within: ANSWERING,
      act: () => press('Like 0'),
      shows: () => find('button', 'Like 1'),
    },
    { type: 'save.refused', within: SUBMITTING, act: (answer) => answer.save(closed) },
    { type: 'time.up', within: ANSWERING, act: () => pass(Math.max(DEADLINE - Date.now(), 500)) },
    ...[ANSWERING, 'open.confirming', 'open.turning'].map((within) => {
      const moved = { page: within === ANSWERING ? 0 : 1, pageCount: 3 };
      return {
        type: 'attempt.received',
        attempt: anAttempt(undefined, { paging: moved }),
        within,
        act: (answer) => ((site.attempts[0].paging = moved), comeBack(answer)),
        shows: () => see(`Page ${moved.page + 1} of 3`),
      };
    }),
    {
      type: 'turn.requested',
      act: async () => press('Next page', await find('group', 'Navigation')),
    },
    { ...done('pageTurn'), act: async () => press('Stay here', await turnDialog()) },
    { type: 'submit.requested', act: () => press('Submit Attempt') },
    {
      type: 'submit.confirmed',
      within: 'open',
      act: async () => press('Submit', await dialog()),
    },
    { type: 'submit.cancelled', within: 'open.confirming', act: cancel },
    { type: 'submission.cancelled', act: cancel },
    { type: 'submission.failed', within: SUBMITTING, act: (answer) => answer.save(broken) },
    {
      type: 'submission.failed',
      within: TIME_UP,
      async act(answer) {
        await answer.finish(closed);
        await answer.load();
      },
    },
    {
      type: 'submission.conflicted',
      act: (answer) =>
        answer.save((_, usual) => (answerElsewhere(1, { chosen: 'axillary' }), usual())),
      shows: () => isTold(messages.attempt.conflictFound),
    },
    {
      type: 'submission.reopened',
      within: TIME_UP,
      act(answer) {
        site.attempts[0].deadline += 600_000;
        return answer.finish();
      },
      shows: () => isTold(messages.attempt.moreTime),
    },
    ...[SUBMITTING, TIME_UP].map((within) => ({
      type: 'attempt.received',
      attempt: aReview(),
      within,
      async act(answer) {
        if (within === SUBMITTING) await answer.save();
        await answer.finish();
      },
      shows: () => isTold('Successfully submitted attempt for Upper limb.'),
    })),
  ],
  distinguish: ({ page }) => page,
  states: {
    'open.turning': turnDialog,
    [LOADING]: () =>
      eventually(() => expect(document.querySelector('[data-skeleton]')).toBeInTheDocument()),
    'opening.failed': () => find('button', messages.tryAgain),
    async [ANSWERING]() {
      await dialogCloses();
      expect(await choice(1, 'Ulnar')).toBeEnabled();
    },
    'open.confirming': () => dialogIsBusy(false),
    [SUBMITTING]: () => dialogIsBusy(true),
    [TIME_UP]: timeIsUp,
    async finished() {
      await find('region', 'Result');
      expect(screen.queryByRole('button', { name: 'Submit' })).not.toBeInTheDocument();
    },
    denied: () => eventually(() => expect(location.pathname).toBe('/quizzes/quiz1')),
  },
  offScreen: [
    // It changes only the counts of reactions, as in tests/app/reacting.test.tsx.
    'attempt: attempt.received',
    // It changes no state of the page, as in tests/app/checking-answers.test.tsx.
    'open.inProgress: command.requested',
    // The walk for `submission.cancelled` takes this one on its way.
    'open.submitting: submit.cancelled',
    // It takes a second visit to the page, as in tests/app/submitting.test.tsx.
    'open.inProgress: submission.underWay',
    // Outside an open attempt, there is nothing to answer or submit with.
    'opening: answer.changed',
    'opening: submit.confirmed',
    'finished: answer.changed',
    'finished: submit.confirmed',
  ],
});
