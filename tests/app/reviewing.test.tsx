import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aQuestion, aReview, aShortAnswer } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, on } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  choice,
  field,
  find,
  isAt,
  notices,
  openAttempt,
  press,
  question,
  see,
  seeNo,
  textsOf,
  user,
} from '../support/app/student';

const KEY = { correctChoice: 'axillary', correctAnswer: 'Axillary' };
const review = (...questions) => openAttempt(aReview(questions));
const facts = async () => textsOf((await find('region', 'Result')).querySelectorAll('dt, dd'));

test('the result gives day-first dates, the time taken in words and the grade', async () => {
  await openAttempt(aReview());
  expect(await facts()).toEqual([
    'Started on',
    expect.stringMatching(/^Monday,? 2 March 2026\D+2:05\spm$/),
    'State',
    'Finished',
    'Completed on',
    expect.stringMatching(/^Monday,? 2 March 2026\D+3:10\spm$/),
    'Time taken',
    '1 hour, 5 minutes, 1 second',
    'Grade',
    '7.5/10',
  ]);
  const navigator = await find('group', 'Navigation');
  await see('Grade: 7.5', navigator);
  expect(await find('link', 'Back to Quiz', navigator)).toHaveAttribute('href', '/quizzes/quiz1');
  expect(await find('link', 'Return to Upper limb')).toHaveAttribute('href', '/quizzes/quiz1');
  expect(screen.queryByRole('button', { name: /Submit/ })).not.toBeInTheDocument();
});

const RIGHT = { ...KEY, chosen: 'axillary' };
const WRONG = { ...KEY, chosen: 'radial' };
const score = () => find('region', 'Score');
const counts = async () => textsOf(within(await score()).queryAllByRole('listitem'));

test('a review leads with the grade, its percentage and the counts, and filters on Wrong', async () => {
  const answers = [
    RIGHT,
    WRONG,
    WRONG,
    KEY,
    { ...WRONG, verdict: 'partial' },
    { verdict: 'manual' },
  ];
  await review(...answers.map((fields) => aQuestion(fields)));
  await see('7.5/10', await score());
  await see('75%', await score());
  expect(await counts()).toEqual([
    '1 right',
    '1 partly right',
    '2 wrong',
    '1 blank',
    '1 awaiting marking',
  ]);
  expect(await score()).toAppearBefore(await find('region', 'Result'));
  expect(await find('link', 'Practise these mistakes')).toHaveAttribute(
    'href',
    '/study/practice?attempt=attempt1&only=wrong',
  );
  await press('Wrong');
  expect(textsOf((await find('toolbar', 'Questions')).children)).toEqual(['2', '3', '5']);
});

test.each([
  [[RIGHT], ['1 right', '0 wrong', '0 blank']],
  [
    [RIGHT, { chosen: 'radial' }],
    ['1 right', '1 not shown'],
  ],
  [[{ chosen: 'radial' }], []],
  [[{ chosen: 'radial', verdict: 'incorrect' }], ['0 right', '1 wrong', '0 blank']],
])('it counts and offers only what the platform shows: %#', async (answers, expected) => {
  await review(...answers.map((fields) => aQuestion(fields)));
  expect(await counts()).toEqual(expected);
  await seeNo('Practise these mistakes');
});

test('the last review retries its mistakes in one tap', async () => {
  const retried = anAttempt(undefined, { _id: 'attempt2', number: 2 });
  on('retryMistakes', () => (site.attempts.push(retried), retried));
  await review(aQuestion(WRONG));
  await press('Retry my mistakes', await score());
  await isAt('/attempts/attempt2');
});

test.each([
  [
    'a later attempt',
    () => site.attempts.push(aReview([], { _id: 'later' })),
    ['Practise these mistakes', 'Retry the quiz'],
  ],
  ['an open attempt', () => site.attempts.push(anAttempt([], { _id: 'open' })), []],
  ['no attempts left', () => site.quiz.refusals.push('No more.'), ['Practise these mistakes']],
])('with %s, the next steps are those that would work', async (_, arrange, steps) => {
  site.attempts.push(aReview([aQuestion(WRONG)]));
  arrange();
  await openApp('/attempts/attempt1');
  const card = await score();
  await pass(0);
  expect(textsOf(card.querySelectorAll('a, button'))).toEqual(steps);
});

test('opening a review is announced for two seconds', async () => {
  await openAttempt(aReview());
  await pass(1999);
  expect(notices()).toEqual(['Reviewing attempt 1.']);
  await pass(301);
  await eventually(() => expect(notices()).toEqual([]));
});

test('an attempt with no finish time, grade or review says only what is known', async () => {
  await openAttempt(aReview([], { finishedAt: null, grades: null, reviewable: false }));
  expect(await facts()).not.toContain('Completed on');
  expect(await facts()).toContain('No grade yet');
  await see("This quiz doesn't allow a review of this attempt now.");
});

test.each([
  ['Correct', 'success', { ...KEY, chosen: 'axillary' }],
  ['Incorrect', 'danger', { ...KEY, chosen: 'radial' }],
  ['Not answered', 'warning', KEY],
  ['Partially correct', 'warning', { ...KEY, chosen: 'radial', verdict: 'partial' }],
  ['Needs manual grading', 'warning', { chosen: 'radial', verdict: 'manual' }],
  ['Answer unavailable', 'warning', { chosen: 'radial' }],
])(
  '"%s" has the %s colour on its card, her pick and the navigator',
  async (status, tone, fields) => {
    await review(aQuestion(fields));
    const card = await question(1);
    await see(status, card);
    expect(card).toHaveAttribute('data-tone', tone);
    const pick = within(card).queryByRole('radio', { checked: true });
    expect(pick?.parentElement.dataset.tone).toBe('chosen' in fields ? tone : undefined);
    const cell = await find('button', `Question 1: ${status}`);
    expect(cell).toHaveAttribute('data-tone', tone);
    expect(cell.querySelector('svg')).toBeInTheDocument();
  },
);

test("graded answers cannot change, and show the key and the author's feedback", async () => {
  await review(
    aQuestion({ ...KEY, chosen: 'radial', mark: 0, displayFeedback: 'It supplies triceps.' }),
    aShortAnswer({ written: 'Ulna', correctAnswer: 'ulna' }),
  );
  const [first, second] = [await question(1), await question(2)];
  expect((await see('The correct answer is:', first)).nextSibling).toHaveTextContent('Axillary');
  expect((await see("Author's feedback", first)).nextSibling).toHaveTextContent(
    'It supplies triceps.',
  );
  expect(first).toHaveTextContent('0/1');
  await see('Incorrect', second);

  await user.click(await choice(1, 'Ulnar'));
  await user.type(await field('Answer:'), 'r');
  await pass(1000);
  expect(await choice(1, 'Radial')).toBeChecked();
  expect(await field('Answer:')).toHaveValue('Ulna');
  expect(callsTo('updateAnswer')).toEqual([]);
});

test('with no key shown, the panel says so and offers no explanation', async () => {
  await review(aQuestion({ chosen: 'radial' }));
  expect((await see('The correct answer is:')).nextSibling).toHaveTextContent('Unknown');
  await see('Not available...');
  await seeNo('Ask ChatGPT');
});

test("where the key is ambiguous, Moodle's own sentence is shown and nothing is guessed", async () => {
  await review(aQuestion({ displayKeySentence: 'The correct answer is: Ax' }));
  await see('The correct answer is: Ax');
  expect(screen.queryByLabelText('Right answer')).not.toBeInTheDocument();
});
