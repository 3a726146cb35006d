import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect } from 'vitest';
import { DOUBLE_TAP_MS } from '../../../src/domain/constants';
import { anAttempt } from './builders';
import { eventually, pass } from './clock';
import { network } from './network';
import { openApp } from './open-app';
import { site } from './site';

/** What a student can see and do. Whatever looks for something waits for it. */

type Words = string | RegExp;

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, skipHover: true });

export function find(role: string, name?: Words, inside = document.body) {
  return eventually(() => within(inside).getByRole(role, { name }));
}

export function see(text: Words, inside = document.body) {
  return eventually(() => within(inside).getByText(text));
}

export function seeNo(text: Words, inside = document.body) {
  return eventually(() => expect(within(inside).queryByText(text)).not.toBeInTheDocument());
}

export function field(label: Words, inside = document.body) {
  return eventually(() => within(inside).getByLabelText(label, { selector: 'input, textarea' }));
}

export async function press(name: Words, inside?: HTMLElement) {
  await user.click(await find('button', name, inside));
}

/** For a button that ignores what may be the second tap of a double tap. */
export async function pressAfterPause(name: Words) {
  await find('button', name);
  await pass(DOUBLE_TAP_MS);
  await press(name);
}

export async function follow(name: Words, inside?: HTMLElement) {
  await user.click(await find('link', name, inside));
}

export async function fill(label: Words, text: string, inside?: HTMLElement) {
  const input = await field(label, inside);
  // A page that has only just appeared is about to move the focus to its own start.
  await user.click(input);
  await network.quiet();
  await user.clear(input);
  if (text) await user.paste(text);
}

export const isAt = (path: string) => eventually(() => expect(location.pathname).toBe(path));

export const dialogCloses = () =>
  eventually(() => {
    expect(screen.queryByRole('dialog', { hidden: true })).not.toBeInTheDocument();
    expect(screen.getByRole('main')).toBeInTheDocument();
  });

export const textsOf = (elements: Iterable<Element>) =>
  [...elements].map((element) => element.textContent);

/** The notifications on screen, oldest first. */
export const notices = () => textsOf(screen.getByLabelText('Notifications').children);

export const isTold = (text: string) => eventually(() => expect(notices()).toContain(text));

export async function breadcrumb() {
  const links = within(await find('navigation', 'Breadcrumb')).getAllByRole('link');
  return links.map((link) => [link.textContent, link.getAttribute('href')]);
}

/** How many placeholders each loading part of the page shows. */
export function skeletons() {
  return screen
    .getAllByRole('status')
    .map((region) => region.querySelectorAll('[data-skeleton]').length);
}

export async function signIn(username: string, { password = 'right', remember = false } = {}) {
  await fill('Username', username);
  await fill('Password', password);
  if (remember) await user.click(await find('checkbox', 'Remember me'));
  await press('Sign In');
}

export async function logOut() {
  await press('Log out');
  await press('Log out', await find('dialog', 'Log out'));
  await isAt('/login');
}

export const question = (number: number) => find('article', `Question ${number}`);

export async function choice(number: number, label: string) {
  return find('radio', new RegExp(`^\\w+ ${label}`), await question(number));
}

export async function choose(number: number, label: string) {
  await user.click(await choice(number, label));
}

export async function openAttempt(attempt = anAttempt()) {
  site.attempts.push(attempt);
  await openApp(`/attempts/${attempt._id}`);
  await find('heading', 'Upper limb');
}

export async function submit() {
  await press('Submit');
  await press('Submit', await find('dialog', 'Submit attempt'));
}

/** Returns to the tab after long enough away for the page to be read again. */
export async function comeBackToTab() {
  await pass(6000);
  window.dispatchEvent(new Event('visibilitychange'));
}
