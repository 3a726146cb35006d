import { fireEvent, screen, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import ar from '#messages/ar/index';
import { setLanguage } from '../../src/messages';
import { device, scrollPage } from '../support/app/browser';
import { anAttempt, aTrueFalse } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { toggleLanguage } from '../support/app/open-app';
import { answerElsewhere } from '../support/app/site';
import {
  choose,
  dialogCloses,
  fill,
  find,
  openAttempt,
  press,
  question,
  user,
} from '../support/app/student';

const open = (count) => openAttempt(anAttempt(Array.from({ length: count }, () => aTrueFalse())));
const cell = (number) => find('button', new RegExp(`^Question ${number}:`));

/** jsdom lays nothing out. This puts one card on the screen, and the rest far below it. */
async function scrollTo(number) {
  // The page first goes back to where it was last left.
  await pass(10);
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
    const top = this.matches(`article:not(#question-${number})`) ? 5000 : 100;
    return { top, bottom: top + 400, height: 400 };
  });
  scrollPage(number * 400);
  await pass(200);
}

async function focusAfter(...keys) {
  const visited = [];
  for (const key of keys) {
    await user.keyboard(key);
    visited.push(document.activeElement.textContent);
  }
  return visited;
}

afterEach(() => setLanguage('en'));

test('N reaches the current question in the navigator, which is one Tab stop with arrow keys', async () => {
  await open(12);
  await scrollTo(7);
  expect(await cell(7)).toHaveAttribute('aria-current', 'true');
  expect(
    await focusAfter(
      'n',
      '{ArrowRight}',
      '{ArrowUp}',
      '{ArrowUp}',
      '{ArrowLeft}',
      '{ArrowDown}',
      '{End}',
      '{Home}',
      '{Tab}',
    ),
  ).toEqual(['7', '8', '3', '3', '2', '7', '12', '1', 'Submit Attempt']);
  await user.keyboard('{Escape}');
  expect(await question(7)).toHaveFocus();
  await user.keyboard('n{End}{Enter}');
  expect(await question(12)).toHaveFocus();
  expect(await find('group', 'Navigation')).toAppearBefore(await question(1));
  expect(screen.queryByRole('button', { name: 'Wrong' })).not.toBeInTheDocument();
});

test('Alt+N reaches it from a text field, and in Arabic the left arrow goes on', async () => {
  await openAttempt();
  await scrollTo(1);
  toggleLanguage();
  await fill(ar.question.answer, 'ul');
  await user.keyboard('n');
  expect(document.activeElement).toHaveValue('uln');
  expect(await focusAfter('{Alt>}n{/Alt}', '{ArrowLeft}', '{ArrowRight}')).toEqual(['1', '2', '1']);
});

test('on a page that opens far down, the first Tab goes on from the question in view', async () => {
  await open(6);
  await scrollTo(5);
  screen.getByRole('main').focus();
  fireEvent.keyDown(document.activeElement, { key: 'Tab' });
  expect(await question(5)).toHaveFocus();
});

test("the phone's sheet reopens with its filter and position, on the current question", async () => {
  device.width = 390;
  await open(8);
  await choose(1, 'True');
  await press('Navigation');
  await press('Unanswered');
  fireEvent.scroll((await find('toolbar')).parentElement, { target: { scrollTop: 120 } });
  await user.click(await cell(6));
  await dialogCloses();
  await scrollTo(6);

  await press('Navigation');
  expect(await find('button', 'Unanswered')).toBePressed();
  expect((await find('toolbar')).parentElement.scrollTop).toBe(120);
  expect(await cell(6)).toHaveAttribute('aria-current', 'true');
});

test('a question with two answers is marked until she chooses', async () => {
  await open(2);
  answerElsewhere(2, { chosen: 'false' });
  await choose(2, 'True');
  await find('button', 'Question 2: Choose an answer');
  await press('Keep mine');
  await find('button', 'Question 2: Answered');
});

test('a jump to a card that is not drawn yet arrives once it is', async () => {
  const frames = [];
  const nextFrame = requestAnimationFrame;
  vi.stubGlobal('requestAnimationFrame', (run) => void frames.push(run));
  await open(9);
  await user.click(await cell(9));
  expect(within(document.body).queryByRole('article', { name: 'Question 9' })).toBeNull();

  vi.stubGlobal('requestAnimationFrame', nextFrame);
  frames.forEach((run) => run());
  const card = await question(9);
  await eventually(() => expect(card).toHaveFocus());
});
