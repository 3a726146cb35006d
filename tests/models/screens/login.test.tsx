import { expect } from 'vitest';
import { loginMachine } from '../../../src/machines/login.machine';
import '../../../src/pages/setup-page';
import { omar, salma } from '../../support/app/builders';
import { eventually } from '../../support/app/clock';
import { refusal } from '../../support/app/network';
import { openApp } from '../../support/app/open-app';
import { field, find, isAt, isTold, press, signIn } from '../../support/app/student';
import { done, failed, refused } from '../support/model';
import { gate, testScreen } from '../support/screen';

async function formIs(wanted) {
  const username = await field('Username');
  await eventually(() => expect(username.closest('[inert]') ? 'busy' : 'ready').toBe(wanted));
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
    const answer = {
      authenticate: gate('authenticate'),
      lookUpSession: gate('lookUpSession'),
      resumeSession: gate('syncUser'),
    };
    await openApp('/login', { as: null, saved: [omar] });
    return answer;
  },
  events: [
    { type: 'credentials.submitted', act: () => signIn('salma') },
    { type: 'savedUser.picked', user: omar, act: () => press('Sign in as Omar') },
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
      await isTold('Your saved sign-in has expired. Enter your password to continue.');
      expect(await field('Username')).toHaveValue('omar');
    },
    authenticating: () => formIs('busy'),
    lookingUp: () => formIs('busy'),
    resuming: () => formIs('busy'),
    signedIn: () => isAt('/categories'),
    needsSetup: () => find('heading', 'Setup'),
  },
});
