import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { device, scrollPage } from '../support/app/browser';
import { anAttempt, aQuestion, aShortAnswer, choices } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, linesOf, on, once, problems, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { recorded, site } from '../support/app/site';
import {
  breadcrumb,
  choice,
  choose,
  comeBackToTab,
  field,
  fill,
  find,
  follow,
  isAt,
  isTold,
  openAttempt,
  press,
  question,
  see,
  skeletons,
  textsOf,
  user,
} from '../support/app/student';

const open = (...questions) => openAttempt(anAttempt(questions));
const isRecorded = (answer) => eventually(() => expect(recorded(1)).toEqual(answer));
const parts = ['Deltoid', 'Triceps'].map((label) => ({
  _id: label.toLowerCase(),
  displayLabel: label,
  choices: ['axillary', 'radial'],
}));

test('the page has its quiz, a way back, and the questions by slot', async () => {
  const release = hold('getAttempt');
  site.attempts.push(anAttempt([3, 1, 2].map((slot) => aQuestion({ slot }))));
  await openApp('/attempts/attempt1');
  await eventually(() => expect(skeletons()).toContain(5));
  await release();
  await find('heading', 'Upper limb');
  expect(await breadcrumb()).toEqual([['Back To Quiz', '/quizzes/quiz1']]);
  expect(textsOf(screen.getAllByRole('heading', { name: /^Question/ }))).toEqual([
    'Question 1',
    'Question 2',
    'Question 3',
  ]);
  expect(linesOf('getAttempt', 'getQuiz')).toEqual([
    'GET /api/attempts/attempt1',
    'GET /api/quizzes/quiz1',
  ]);
});

test("choices are lettered in the attempt's own order, and a pick can be taken back", async () => {
  await open(aQuestion({ choiceLayout: [2, 0, 1] }));
  const list = await find('radiogroup', 'Select one:');
  expect(textsOf(list.querySelectorAll('label'))).toEqual(['a Ulnar', 'b Axillary', 'c Radial']);
  await see('Not yet answered');
  await choose(1, 'Ulnar');
  await isRecorded({ chosen: 'ulnar' });
  expect((await choice(1, 'Ulnar')).parentElement).toHaveAttribute('data-picked', 'true');
  expect(await question(1)).toHaveAttribute('data-tone', 'primary');
  expect(screen.queryByText('The correct answer is:')).not.toBeInTheDocument();
  await press('Clear my choice');
  await isRecorded({ chosen: null });
});

test('a 27th choice has no letter, which is logged, but can still be picked', async () => {
  await open(aQuestion(choices(...Array.from({ length: 27 }, (_, index) => `Bone${index + 1}`))));
  await find('radio', 'z Bone26');
  await user.click(await find('radio', '27 Bone27'));
  await isRecorded({ chosen: 'bone27' });
  expect(new Set(problems.splice(0))).toEqual(
    new Set(['Only 26 choices can have a letter; got number 27.']),
  );
});

test.each(['shortanswer', 'numerical', 'essay'])('a %s is sent exactly as typed', async (type) => {
  await open(aShortAnswer({ type }));
  expect(await field('Answer:')).toHaveAttribute('autocorrect', 'off');
  expect(await field('Answer:')).toHaveAttribute('spellcheck', 'false');
  await fill('Answer:', `-1.5 "عظم" <b>`);
  await pass(600);
  await isRecorded({ written: `-1.5 "عظم" <b>` });
});

test('a number typed in Arabic-Indic digits is sent in the digits that Moodle reads', async () => {
  await open(aShortAnswer({ type: 'numerical' }));
  await fill('Answer:', '٧٫٤');
  await pass(600);
  await isRecorded({ written: '7.4' });
});

test('several choices can be ticked and unticked', async () => {
  await open(aQuestion({ type: 'multiselect' }));
  await see('Select one or more:');
  for (const name of ['a Axillary', 'b Radial', 'c Ulnar', 'b Radial']) {
    await user.click(await find('checkbox', name));
  }
  await isRecorded({ selected: ['axillary', 'ulnar'] });
});

test('an answer never blinks back to the old one as its save is confirmed', async () => {
  const release = hold('updateAnswer');
  await open(aQuestion());
  await choose(1, 'Radial');
  const changes = [];
  new MutationObserver((seen) => changes.push(...seen)).observe(await question(1), {
    subtree: true,
    attributeFilter: ['data-picked'],
  });
  await release();
  await see('Answer saved');
  expect(changes).toHaveLength(0);
});

test('a matching counts as answered only once every row is', async () => {
  await open(aQuestion({ type: 'match', parts }));
  await user.selectOptions(await find('combobox', 'Deltoid'), 'Axillary');
  await isRecorded({ placed: { deltoid: 'axillary' } });
  await see('0 of 1 answered');
  await user.selectOptions(await find('combobox', 'Triceps'), 'Radial');
  await isRecorded({ placed: { deltoid: 'axillary', triceps: 'radial' } });
  await see('1 of 1 answered');
});

test('missing words are picked inside the sentence', async () => {
  const displayText =
    '<p>The <span data-gap="deltoid"></span> and <span data-gap="triceps"></span></p>';
  await open(aQuestion({ type: 'gapselect', parts, displayText }));
  await user.selectOptions(await find('combobox', 'Gap 2'), 'Radial');
  await isRecorded({ placed: { triceps: 'radial' } });
});

test('a type that only Moodle can take links there, is counted, and is never sent blank', async () => {
  const link = 'https://moodle.example/attempt';
  await open(
    aQuestion({ type: 'unsupported', link }),
    aQuestion({ type: 'description', number: null }),
    aQuestion({ chosen: 'radial' }),
  );
  expect(await find('link', 'Answer this in Moodle')).toHaveAttribute('href', link);
  await find('article', 'Information');
  await press('Submit');
  await see(/^You still have 1 unanswered questions/);
  await press('Submit', await find('dialog'));
  await find('region', 'Result');
  expect(callsTo('finishAttempt')[0].body.answers.map(({ slot }) => slot)).toEqual([3]);
});

test('course HTML cannot run script, and its pictures are fetched with her token', async () => {
  on('getFile', () => new Response('png', { headers: { 'content-type': 'image/png' } }));
  const displayText =
    '<img data-file="a b" alt="X-ray" onerror="steal()"><script>steal()</script><a href="javascript:steal()">more</a>';
  await open(aQuestion({ displayText }));
  const picture = await find('button', 'Enlarge: X-ray');
  await eventually(() => expect(picture).toHaveAttribute('src', 'data:image/png;base64,cG5n'));
  expect((await question(1)).innerHTML).not.toContain('steal');
  expect(linesOf('getFile')).toEqual(['GET /api/files?ref=a+b&width=720']);
});

test('the navigator shows what is answered, with no grading yet, and centres a question', async () => {
  await openAttempt();
  await choose(2, 'True');
  const navigator = await find('group', 'Navigation');
  await find('button', 'Question 2: Answered', navigator);
  expect(navigator.querySelector('[aria-label^=Question] svg')).toBeNull();
  await press('Question 3: Not yet answered', navigator);
  const card = await question(3);
  expect(card.scrollIntoView).toHaveBeenCalledWith({ block: 'center' });
  expect(card.scrollIntoView.mock.contexts[0]).toBe(card);
});

test('on a phone the navigator is a sheet, and progress stays in view', async () => {
  device.width = 390;
  await openAttempt();
  await see('0 of 3 answered');
  expect(screen.queryByText('Submit Attempt')).not.toBeInTheDocument();
  await press('Navigation');
  expect(
    within(await find('dialog', 'Navigation')).getByText('Submit Attempt'),
  ).toBeInTheDocument();
});

test('the scroll-to-top button appears past 500 px', async () => {
  await openAttempt();
  scrollPage(500);
  await pass(0);
  expect(screen.queryByLabelText('Scroll to top')).not.toBeInTheDocument();
  scrollPage(501);
  await press('Scroll to top');
  expect(window.scrollY).toBe(0);
});

test('a refused attempt is forgotten, explained, and she goes to its quiz', async () => {
  await openAttempt();
  once('getAttempt', () => refusal('attempt_refused', 'Not your attempt.', { quiz: 'quiz1' }));
  await comeBackToTab();
  await isAt('/quizzes/quiz1');
  expect(await find('alert')).toHaveTextContent('Not your attempt.');

  hold('getAttempt');
  await press('Continue Last Attempt');
  await eventually(() => expect(skeletons()).toContain(5));
  expect(screen.queryByRole('article')).not.toBeInTheDocument();
});

test('a link to a refused attempt leads to the quiz that the server names', async () => {
  on('getAttempt', () => refusal('attempt_refused', 'Not your attempt.', { quiz: 'quiz1' }));
  await openApp('/attempts/attempt1');
  await isAt('/quizzes/quiz1');
  await isTold('Not your attempt.');
});

test('a server fault is explained, and she can try again', async () => {
  site.attempts.push(anAttempt());
  once('getAttempt', () => refusal('internal_error', 'The database is busy.'));
  await openApp('/attempts/attempt1');
  await isTold('Could not access attempt: The database is busy.');
  await press('Try again');
  await question(1);
  await follow('Back To Quiz');
  await isAt('/quizzes/quiz1');
});
