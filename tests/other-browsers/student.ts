import { mkdirSync, writeFileSync } from 'node:fs';
import { By } from 'selenium-webdriver';
import { expect, vi } from 'vitest';
import { PHONE } from './browsers';

const SCREENSHOTS = 'test-results/browsers';
const PATIENCE = { timeout: 30_000, interval: 200 };

/** XPath for an element by its label or its words. */
export const named = (tag, name) =>
  `//${tag}[@aria-label="${name}" or normalize-space()="${name}"]`;
export const question = (number) => `//article[.//h2[normalize-space()="Question ${number}"]]`;
export const words = (text) => `//*[text()[contains(., "${text}")]]`;
export const choice = (number, text) => `${question(number)}//label[contains(., "${text}")]`;

/** The steps that a student takes. WebDriver waits for nothing, so each is tried until it works. */
export function studentOn(driver, browserName) {
  const run = (script, ...args) => driver.executeScript(script, ...args);

  const use = (path, act) =>
    vi.waitFor(async () => {
      for (const element of await driver.findElements(By.xpath(path))) {
        if (await run('return arguments[0].checkVisibility({ visibilityProperty: true })', element))
          return act(element);
      }
      throw new Error(`Nothing shown matches ${path}`);
    }, PATIENCE);

  /** WebDriver would stop at the screen's edge, under the bars that stay there. */
  async function centre(element) {
    await run('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', element);
    await driver.sleep(200);
  }

  const until = (condition) =>
    vi.waitFor(
      async () => expect(await run(`return ${condition}`), condition).toBe(true),
      PATIENCE,
    );

  /** By script, since WebKit's driver would wait for the whole page whatever it is told. */
  async function leave(script, address?) {
    await run(`window.isLeft = true; setTimeout(() => ${script}, 50)`, address);
    await until('!window.isLeft');
  }

  const student = {
    run,
    see: (path) => use(path, (element) => element),
    scrollTo: (path) => use(path, centre),
    topOf: (path) =>
      use(path, (one) => run('return arguments[0].getBoundingClientRect().top', one)),
    type: (path, text) => use(path, (element) => element.sendKeys(text)),
    tap: (path) =>
      use(path, async (element) => {
        await centre(element);
        expect(await element.isEnabled()).toBe(true);
        await element.click();
      }),
    press: (name) => student.tap(named('button', name)),
    follow: (name) => student.tap(named('a', name)),
    visit: (address) => leave('location.assign(arguments[0])', address),
    reload: () => leave('location.reload()'),
    untilStarted: () => until('document.querySelector("#root main") !== null && !window.early'),
    untilInstalled: () => until('navigator.serviceWorker.controller !== null'),

    async signIn(username, password = username) {
      await student.type('//input[@autocomplete="username"]', username);
      await student.type('//input[@type="password"]', password);
      await student.press('Sign In');
    },

    /**
     * Keeps a screenshot to look at, and checks that nothing sticks out sideways. WebKit's driver
     * hangs here on a page whose code was held back.
     */
    async look(name) {
      await driver.sleep(500);
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(
        `${SCREENSHOTS}/${browserName}-${name}.png`,
        await driver.takeScreenshot(),
        'base64',
      );
      expect(await run('return document.documentElement.scrollWidth'), name).toBeLessThanOrEqual(
        PHONE.width,
      );
    },

    /** In Arabic and then in English, each time once `path` is there. */
    async lookInBoth(name, path) {
      for (const code of ['ar', 'en']) {
        await student.see(path);
        await run('localStorage.language = arguments[0]', JSON.stringify({ version: 1, code }));
        await student.reload();
        await student.untilStarted();
        await until(`document.documentElement.lang === "${code}"`);
        await student.see(path);
        await student.look(`${name}-${code}`);
      }
    },
  };
  return student;
}
