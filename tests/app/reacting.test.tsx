import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { anAttempt, aProfile, aQuestion } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { dropped, hold, linesOf, on, once } from '../support/app/network';
import { site } from '../support/app/site';
import { comeBackToTab, find, follow, isTold, openAttempt, press } from '../support/app/student';

const mine = (count) => ({ count, byMe: true });
const others = (count) => ({ count, byMe: false });
const open = (profile) =>
  openAttempt(
    anAttempt([aQuestion({ interactions: profile?._id ?? null, interactionProfile: profile })]),
  );

/** The toggles in order, with a star on those that are highlighted. */
const barShows = (text) =>
  eventually(() => {
    const toggles = screen.getAllByRole('button', { name: /^(Flag|Like|Dislike|Report) / });
    const words = toggles.map((one) => one.ariaLabel + (one.ariaPressed === 'true' ? '*' : ''));
    expect(words.join(', ')).toBe(text);
  });

test('each question has four counted toggles and a comment box that is not ready', async () => {
  await open(aProfile({ liked: mine(3), reported: others(1) }));
  await barShows('Flag 0, Like 3*, Dislike 0, Report 1');
  expect(screen.getByPlaceholderText('Comments are not available yet...')).toBeDisabled();
});

test("a click shows at once, and then gives way to the server's count", async () => {
  on('toggleReaction', () => aProfile({ liked: others(2), disliked: mine(5) }));
  const release = hold('toggleReaction');
  await open(aProfile({ liked: mine(3) }));
  await press('Dislike 0');
  await barShows('Flag 0, Like 2, Dislike 1*, Report 0');
  await release();
  await barShows('Flag 0, Like 2, Dislike 5*, Report 0');
  expect(linesOf('toggleReaction')).toEqual([
    'POST /api/interactions/profile1?interaction=dislike&on=true',
  ]);

  await follow('Back To Quiz');
  await press('Continue Last Attempt');
  await barShows('Flag 0, Like 2, Dislike 5*, Report 0');
});

test('quick clicks queue behind the first, which creates the profile', async () => {
  const replies = [
    { liked: mine(1), flagged: mine(1) },
    { flagged: mine(1) },
    { flagged: mine(1), reported: mine(1) },
  ];
  on('createReactions', () => aProfile({ liked: mine(1) }));
  on('toggleReaction', () => aProfile(replies.shift()));
  const release = hold('createReactions');
  await open(null);
  for (const name of ['Like 0', 'Flag 0', 'Like 1', 'Report 0']) await press(name);
  await barShows('Flag 1*, Like 0, Dislike 0, Report 1*');
  expect(linesOf('toggleReaction')).toEqual([]);
  await release();
  await barShows('Flag 1*, Like 0, Dislike 0, Report 1*');
  expect(linesOf('createReactions', 'toggleReaction')).toEqual([
    'POST /api/interactions?question=question1&interaction=like&on=true',
    'POST /api/interactions/profile1?interaction=flag&on=true',
    'POST /api/interactions/profile1?interaction=like&on=false',
    'POST /api/interactions/profile1?interaction=report&on=true',
  ]);
});

test('a failed click is rolled back and reported, and the one behind it still counts', async () => {
  on('createReactions', () => aProfile({ flagged: mine(1) }));
  once('createReactions', dropped);
  const release = hold('createReactions');
  await open(null);
  await press('Like 0');
  await press('Flag 0');
  await find('button', 'Like 1');
  await release();
  await isTold(
    'Could not save your reaction: Could not reach the server, check your internet connection.',
  );
  await barShows('Flag 1*, Like 0, Dislike 0, Report 0');
});

test('Report pressed again after a lost reply asks for the same state', async () => {
  on('toggleReaction', () => aProfile({ reported: mine(1) }));
  once('toggleReaction', dropped);
  await open(aProfile());
  await press('Report 0');
  await pass(0);
  await press('Report 0');
  await pass(0);
  await barShows('Flag 0, Like 0, Dislike 0, Report 1*');
  expect(linesOf('toggleReaction')).toEqual(
    Array(2).fill('POST /api/interactions/profile1?interaction=report&on=true'),
  );
});

test('a card that has been clicked takes newer counts, and never older ones', async () => {
  const serverHolds = (fields) =>
    (site.attempts[0].data[0].question.interactionProfile = aProfile(fields));
  async function comeBack() {
    await comeBackToTab();
    await pass(0);
  }
  on('toggleReaction', () => serverHolds({ liked: mine(1) }));
  await open(aProfile());
  const deliverOldRead = hold('getAttempt', 'reply');
  await comeBack();
  await press('Like 0');
  await pass(0);
  await deliverOldRead();
  await barShows('Flag 0, Like 1*, Dislike 0, Report 0');

  serverHolds({ liked: mine(7), flagged: mine(1) });
  await comeBack();
  await barShows('Flag 1*, Like 7*, Dislike 0, Report 0');
});
