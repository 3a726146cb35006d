import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { AXE_OPTIONS } from '../axe';
import { findChromium, LEAN_CHROMIUM_ARGS, NO_CHROMIUM } from '../chromium';
import { builtRounds } from './built-rounds';
import { studentOn } from './student';

const executablePath = findChromium();
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** `rounds` is a server that the test starts, and `student` works the page. A page error fails it. */
export const test = base.extend({
  launchOptions: { executablePath, args: LEAN_CHROMIUM_ARGS },

  isAsShipped: [false, { option: true }],

  rounds: [
    async ({ isAsShipped }, provide) => {
      base.skip(!executablePath, NO_CHROMIUM);
      const rounds = builtRounds({ isAsShipped });
      await provide(rounds);
      await rounds.remove();
    },
    { auto: true },
  ],

  student: async ({ page, context, rounds }, provide) => {
    const errors = [];
    context.on('weberror', (failure) => errors.push(failure.error()));
    await provide(studentOn(page, rounds));
    expect(errors).toEqual([]);
  },
});

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** A quiz of `count` questions. Question n's right choice is "right n". */
export function numberedQuiz(count, settings = '') {
  const questions = Array.from({ length: count }, (_, index) => index + 1).map(
    (n) => `::Q${n}::Which is right for number ${n}?{=right ${n} ~wrong ${n} ~other ${n}}`,
  );
  return {
    'quiz.gift': questions.join('\n\n'),
    'quiz.yaml': `id: quiz\nname: Numbers\n${settings}`,
  };
}

export async function expectNoAxeViolations(page) {
  // Colours are judged where they come to rest.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ effect }) => effect.getTiming().iterations === Infinity),
  );
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // Loading axe costs more than running it, so a page that has it keeps it.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : AXE;
  const { violations } = await new AxeBuilder({ page, axeSource })
    // Otherwise it opens a second window, to join the results of frames.
    .setLegacyMode()
    .options(AXE_OPTIONS)
    .withTags(tags)
    .analyze();
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
  );
  expect.soft(found, `on ${new URL(page.url()).pathname}`).toEqual([]);
}
