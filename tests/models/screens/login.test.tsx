import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { loginMachine } from '../../../src/machines/login.machine';
import '../../../src/pages/setup-page';
import { omar, salma } from '../../support/app/builders';
import { eventually } from '../../support/app/clock';
import { refusal } from '../../support/app/network';
import { openApp } from '../../support/app/open-app';
import { site } from '../../support/app/site';
import { field, fill, find, isAt, isTold, press, signIn } from '../../support/app/student';
import { done, failed, refused } from '../support/model';
import { gate, testScreen } from '../support/screen';

async function formIs(wanted) {
  const tile = await eventually(() => screen.getByText('Omar'));
  await eventually(() => expect(tile.closest('[inert]') ? 'busy' : 'ready').toBe(wanted));
}

async function pasteLink() {
  await fill('Copied link', `web+rounds://token=${btoa(`${'a'.repeat(32)}:::${'b'.repeat(32)}`)}`);
  await press('Sign In');
}

const refuses = (actor, code) => ({
  ...failed(actor, refused(code)),
  act: (answer) => answer[actor](() => refusal(code)),
});
const succeeds = (actor, output) => ({ ...done(actor, output), act: (answer) => answer[actor]() });
const isToldOfFault = () => isTold('An unknown error occured.');
const WRONG_PASSWORD =
  'The server says invalid_credentials. Check your username or password and try again..';

testScreen(loginMachine, {
  async open() {
    site.config.signOn = {
      launchUrl: 'https://moodle.example/?',
      isOnlyWay: false,
      canReturn: false,
    };
    const answer = {
      authenticate: gate('authenticate'),
      confirmSignOn: gate('signOn'),
      lookUpSession: gate('lookUpSession'),
      resumeSession: gate('syncUser'),
    };
    await openApp('/login', { as: null, saved: [omar] });
    return answer;
  },
  events: [
    { type: 'credentials.submitted', act: () => signIn('salma') },
    { type: 'savedUser.picked', user: omar, act: () => press('Sign in as Omar') },
    {
      type: 'signOn.requested',
      request: { passport: 'random' },
      act: () => press("Sign in on your faculty's page"),
    },
    { type: 'signOn.replied', act: pasteLink },
    { type: 'signOn.cancelled', act: () => press('Back') },
    succeeds('confirmSignOn', 'platform token'),
    refuses('confirmSignOn', 'sign_on_refused'),
    succeeds('authenticate', 'platform token'),
    { ...refuses('authenticate', 'invalid_credentials'), shows: () => isTold(WRONG_PASSWORD) },
    { ...succeeds('lookUpSession', salma), shows: () => isTold('Welcome, Salma.') },
    refuses('lookUpSession', 'profile_missing'),
    { ...refuses('lookUpSession', 'internal_error'), shows: isToldOfFault },
    { ...succeeds('resumeSession', omar), shows: () => isTold('Welcome, Omar.') },
    refuses('resumeSession', 'session_ended'),
    { ...refuses('resumeSession', 'internal_error'), shows: isToldOfFault },
  ],
  states: {
    'ready.idle': () => formIs('ready'),
    'ready.failed': () => formIs('ready'),
    async 'ready.expired'() {
      await isTold('Your saved sign-in has expired. Sign in again to continue.');
      expect(await field('Username')).toHaveValue('omar');
    },
    'ready.awaitingLink': () => field('Copied link'),
    confirming: () => formIs('busy'),
    authenticating: () => formIs('busy'),
    lookingUp: () => formIs('busy'),
    resuming: () => formIs('busy'),
    signedIn: () => isAt('/categories'),
    needsSetup: () => find('heading', 'Setup'),
  },
});
