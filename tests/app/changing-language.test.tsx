import { afterEach, beforeAll, expect, test } from 'vitest';
import { annotations } from '#messages/ar/annotations';
import { courseText } from '#messages/ar/course-text';
import ar from '#messages/ar/index';
import study from '#messages/ar/study';
import { setLanguage } from '../../src/messages';
import { anAttempt, aQuestion, aReview, aShortAnswer } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, on } from '../support/app/network';
import { openApp, toggleLanguage } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  field,
  fill,
  find,
  openAttempt,
  press,
  pressAfterPause,
  question,
  see,
  user,
} from '../support/app/student';
import { serveStudy } from '../support/app/study';

const UNTIL_NOTICES_GO_MS = 15_000;

async function switchToArabic() {
  toggleLanguage();
  await see(ar.nav.agenda);
  expect(document.documentElement).toMatchObject({ lang: 'ar', dir: 'rtl' });
}

/** All that is read out or shown, with the page's title. */
function wordsOnScreen() {
  const labels = [...document.querySelectorAll('[aria-label], [title], [placeholder]')].flatMap(
    (element) => ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
  );
  return [document.title, document.body.textContent, ...labels.filter(Boolean)];
}

beforeAll(() =>
  Promise.all([import('../../src/pages/study/study-area'), import('#messages/en/study')]),
);
afterEach(() => setLanguage('en'));

test('a typed username stays, and the focus stays on the switch', async () => {
  await openApp('/login', { as: null });
  await fill('Username', 'salma');
  await press('العربية');
  expect(await field(ar.login.username)).toHaveValue('salma');
  expect(await find('button', 'English')).toHaveFocus();
  expect(document.title).toBe(ar.pageTitle(ar.login.title));
});

test('a note that is being written stays', async () => {
  serveStudy();
  await openApp('/study/questions/short');
  await fill('Your note', 'Ask about this');
  await switchToArabic();
  expect(await field(annotations.note)).toHaveValue('Ask about this');
});

test('a practice session goes on from where it was', async () => {
  serveStudy();
  on('listPreviews', () => []);
  on('drawScope', () => ['choice', 'short']);
  await openApp('/study/practice');
  await pressAfterPause('Show the answer');
  await pressAfterPause('Next');
  await see('2 of 2');
  await fill('Answer:', 'Scaphoid');
  await switchToArabic();
  await press(study.practice.check);
  await pressAfterPause(study.practice.finish);
  await see(study.practice.score(1, 2));
  expect(callsTo('drawScope')).toHaveLength(1);
});

const withNote = aQuestion({
  displayText: 'Which nerve? <em data-note="lost-picture">[A picture belongs here.]</em>',
});

test.each([
  ['an attempt', () => anAttempt([withNote, aShortAnswer()])],
  ['a review', () => aReview([withNote, aShortAnswer()])],
])('%s reads as if it had been opened in Arabic', async (_, build) => {
  const attempt = build();
  await openAttempt(attempt);
  const card = await question(1);
  await pass(UNTIL_NOTICES_GO_MS);
  await switchToArabic();
  await see(courseText.notes['lost-picture'], card);
  expect(card).toBeInTheDocument();
  const switched = wordsOnScreen();

  await openApp(`/attempts/${attempt._id}`);
  await see(courseText.notes['lost-picture']);
  await pass(UNTIL_NOTICES_GO_MS);
  expect(wordsOnScreen()).toEqual(switched);
});

test('a dialog that opened while the words were on their way changes too', async () => {
  await openAttempt();
  await user.click(await find('button', 'Log out'));
  await find('dialog', 'Log out');
  await switchToArabic();
  expect(await find('dialog', ar.logOut.title)).toHaveAttribute('dir', 'rtl');
});

test('an open dialog stays, with what is typed in it', async () => {
  site.quiz.needsPassword = true;
  await openApp('/quizzes/quiz1');
  await press('Start New Attempt');
  await fill(/Quiz password/, 'systole');
  const input = await field(/Quiz password/);
  await switchToArabic();
  expect(await find('dialog', ar.quiz.startTitle)).toContainElement(input);
  expect(input).toHaveValue('systole');
  expect(input).toHaveFocus();
});
