import { test } from 'vitest';
import { NO_CHROMIUM } from '../support/chromium';

test('every story passes its interactions and axe, in both themes', ({ skip }) => {
  if (process.env.CI === 'true') throw new Error(NO_CHROMIUM);
  // The default reporter counts a skipped test without giving its reason.
  console.warn(`The story tests were skipped. ${NO_CHROMIUM}`);
  skip(NO_CHROMIUM);
});
