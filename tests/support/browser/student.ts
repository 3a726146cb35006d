import { expect } from '@playwright/test';

/** The steps that a student takes, on one tab. */
export function studentOn(page, rounds) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('link', { name, exact: true });
  const question = (number) =>
    page.getByRole('article', { name: `Question ${number}`, exact: true });
  const choice = (number, words) =>
    question(number).getByRole('radio', { name: new RegExp(`^[a-z] ${words}`) });
  const visit = (path) => page.goto(rounds.url + path);

  return {
    button,
    link,
    question,
    choice,
    visit,
    toast: (text) => page.getByRole('region', { name: 'Notifications' }).getByText(text),

    async signIn(username, password = username) {
      await page.getByLabel('Username').fill(username);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await button('Sign In').click();
    },

    /** Opens a page with a session that was made through the API. */
    async arrive({ token }, path) {
      await visit('/icon-192.png');
      const users = JSON.stringify({ version: 1, current: token, saved: [] });
      await page.evaluate((value) => localStorage.setItem('userState', value), users);
      await visit(path);
    },

    async fillName(parts = ['Amira', 'Adel', 'Samir', 'Fahmy']) {
      for (const [index, label] of ['First', 'Second', 'Third', 'Fourth'].entries()) {
        await page.getByLabel(`${label} name`).fill(parts[index]);
      }
    },

    /** On the row, as a finger would: the radio itself is invisible and lies under the words. */
    pick: (number, words) => question(number).locator('label', { hasText: words }).click(),

    async submit() {
      await button('Submit').click();
      await button('Submit', page.getByRole('dialog', { name: 'Submit attempt' })).click();
      await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
    },
  };
}
